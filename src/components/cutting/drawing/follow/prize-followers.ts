import { follower, type Follower } from '$components/trace/follower.ts';
import type { PrizeLevel } from '$lib/cutting/prizes.ts';

export const followPrizes = (level: PrizeLevel): Follower =>
  follower(() => import('./FollowPrizes.svelte'), { level });
