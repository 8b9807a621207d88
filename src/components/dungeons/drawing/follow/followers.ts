import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowRooms from './FollowRooms.svelte';

export const followRooms = (
  props: Omit<ComponentProps<typeof FollowRooms>, keyof RunProps>,
): Follower => follower(() => import('./FollowRooms.svelte'), props);
