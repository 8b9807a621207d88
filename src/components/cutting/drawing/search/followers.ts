import { follower, type Follower } from '$components/trace/follower.ts';
import type { Loss } from '$lib/cutting/examples/lost-games.ts';

export const followSearch = (props: { loss: Loss }): Follower =>
  follower(() => import('./FollowSearch.svelte'), props);
