import { follower, type Follower } from '$components/trace/follower.ts';
import type { RowPuzzle } from '$lib/tiles/examples/rows.ts';

export const followRow = ({ picture, row }: RowPuzzle): Follower =>
  follower(() => import('./FollowRow.svelte'), { picture, row });
