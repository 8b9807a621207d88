import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowCuts from './FollowCuts.svelte';

export const followCuts = (
  props: Omit<ComponentProps<typeof FollowCuts>, keyof RunProps>,
): Follower => follower(() => import('./FollowCuts.svelte'), props);
