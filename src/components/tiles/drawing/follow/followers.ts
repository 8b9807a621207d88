import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowRects from './FollowRects.svelte';
import type FollowSwaps from './FollowSwaps.svelte';

export const followRects = (
  props: Omit<ComponentProps<typeof FollowRects>, keyof RunProps>,
): Follower => follower(() => import('./FollowRects.svelte'), props);

export const followSwaps = (
  props: Omit<ComponentProps<typeof FollowSwaps>, keyof RunProps>,
): Follower => follower(() => import('./FollowSwaps.svelte'), props);
