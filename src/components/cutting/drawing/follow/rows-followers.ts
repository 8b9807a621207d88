import { follower, type Follower } from '$components/trace/follower.ts';
import type { Level } from '$lib/cutting/level.ts';

export const followRows = (level: Level): Follower =>
  follower(() => import('./FollowRows.svelte'), { level });

export const followHeap = (numbers: readonly number[], room?: number): Follower =>
  follower(() => import('./FollowHeap.svelte'), { numbers, room });
