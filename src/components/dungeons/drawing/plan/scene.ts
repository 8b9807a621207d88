import type { Adventurer } from '$lib/dungeons/adventurer.ts';

/** How one room is marked. Each tone has its own outline or badge as well as its colour. */
export interface Look {
  readonly tone?: 'current' | 'done' | 'waiting' | 'rejected' | 'far';
  /** A few characters in the corner. */
  readonly badge?: string | number;
  /** Keeps the badge off the walls if there is space, where it could pass for a neighbour's. */
  readonly badgeInside?: boolean;
  /** From 0 to 1: how much the floor is darkened. */
  readonly shade?: number;
}

/** What has happened in a dungeon, to be drawn over its plan. */
export interface Scene {
  /** With no `room`, keys are gone and locks are open but nobody is drawn. */
  readonly adventurer?: Partial<Adventurer>;
  readonly look?: (room: string) => Look | undefined;
  readonly route?: readonly string[];
}
