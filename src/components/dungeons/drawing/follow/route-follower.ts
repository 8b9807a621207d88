import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowRoute from './FollowRoute.svelte';

export const followRoute = (
  props: Omit<ComponentProps<typeof FollowRoute>, keyof RunProps>,
): Follower => follower(() => import('./FollowRoute.svelte'), props);
