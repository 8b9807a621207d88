import { follower, type Follower } from '$components/trace/follower.ts';
import type { ArrowGraph } from '$lib/layering/arrow-graph.ts';

export const followOrder = (props: { graph: ArrowGraph }): Follower =>
  follower(() => import('./FollowOrder.svelte'), props);
