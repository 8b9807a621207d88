import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowLayers from './FollowLayers.svelte';

export const followLayers = (
  props: Omit<ComponentProps<typeof FollowLayers>, keyof RunProps>,
): Follower => follower(() => import('./FollowLayers.svelte'), props);
