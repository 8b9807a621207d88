import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowCosts from './FollowCosts.svelte';

export const followCosts = (
  props: Omit<ComponentProps<typeof FollowCosts>, keyof RunProps>,
): Follower => follower(() => import('./FollowCosts.svelte'), props);
