import type { Steps } from '../trace.ts';
import { budgetFor, hasNoKeys, hasNothingToDo } from './budget.ts';
import type { Picker } from './dice.ts';
import type { Exit } from './dungeon.ts';
import { arrive, enter, hasWon, heldKeys, leave, usableExits, type Player } from './player.ts';
import type { Quest } from './quest.ts';

export type WalkOutcome = 'solved' | 'trapped' | 'gave-up' | 'no-keys' | 'bad-start';

export interface WalkResult {
  outcome: WalkOutcome;
  moves: number;
  /** What it held when it stopped. */
  keys: string[];
}

export interface WalkStep {
  readonly label: WalkOutcome | 'nothing-locked' | 'random-start' | 'budget' | 'arrive';
  readonly moves: number;
  readonly player: Player;
  /** The player one step earlier. */
  readonly before: Player;
  readonly exits: readonly Exit[];
}

export interface WalkOptions {
  readonly pick: Picker;
  readonly allowRandomStart?: boolean;
  readonly budget?: number;
}

// #region listing
export function* walk(quest: Quest, options: WalkOptions): Steps<WalkStep, WalkResult> {
  const { pick, allowRandomStart } = options;
  let player = enter(quest);
  let moves = 0;
  let exits: Exit[] = [];
  let before = player; // plumbing
  const snapshot = (label: WalkStep['label']): WalkStep => {
    const step = { label, moves, player, before, exits };
    before = player;
    return step;
  }; // plumbing
  const answer = (outcome: WalkOutcome): WalkResult => ({
    outcome,
    moves,
    keys: heldKeys(player),
  }); // plumbing

  if (hasNothingToDo(quest)) {
    yield snapshot('nothing-locked');
    return answer('solved');
  }
  if (hasNoKeys(quest)) {
    yield snapshot('no-keys');
    return answer('no-keys');
  }
  if (!quest.rooms.has(quest.start)) {
    if (!allowRandomStart) {
      yield snapshot('bad-start');
      return answer('bad-start');
    }
    player = enter(quest, pick([...quest.rooms.keys()]));
    yield snapshot('random-start');
  }
  const budget = options.budget ?? budgetFor(quest);
  yield snapshot('budget');

  while (true) {
    player = arrive(quest, player);
    exits = usableExits(quest, player);
    yield snapshot('arrive');
    if (hasWon(quest, player)) {
      yield snapshot('solved');
      return answer('solved');
    }
    if (exits.length === 0) {
      yield snapshot('trapped');
      return answer('trapped');
    }
    if (moves === budget) {
      yield snapshot('gave-up');
      return answer('gave-up');
    }
    player = leave(player, pick(exits));
    moves++;
  }
}
// #endregion

/** A key was found or a lock was opened. */
export function isEventful({ label, before, player }: WalkStep): boolean {
  const parts = ['keys', 'openRooms', 'openDoors', 'emptied'] as const;
  return label === 'arrive' && parts.some((part) => before[part] !== player[part]);
}
