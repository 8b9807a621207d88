import type { ComponentProps } from 'svelte';
import { follower, type Follower, type RunProps } from '$components/trace/follower.ts';
import type FollowTree from './FollowTree.svelte';

export const followTree = (
  props: Omit<ComponentProps<typeof FollowTree>, keyof RunProps>,
): Follower => follower(() => import('./FollowTree.svelte'), props);
