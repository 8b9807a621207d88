import type { Steps } from '../../trace.ts';
import { budgetFor, hasNoKeys, hasNothingToDo } from './budget.ts';
import type { Picker } from './walk-random.ts';
import type { Exit } from '../dungeon.ts';
import {
  arrive,
  BELONGINGS,
  enter,
  hasWon,
  heldKeys,
  leave,
  usableExits,
  type Adventurer,
} from '../adventurer.ts';
import type { PreparedDungeon } from '../prepared-dungeon.ts';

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
  readonly adventurer: Adventurer;
  /** The adventurer one step earlier. */
  readonly before: Adventurer;
  readonly exits: readonly Exit[];
}

export interface WalkOptions {
  readonly pick: Picker;
  readonly allowRandomStart?: boolean;
  readonly budget?: number;
}

export function* walk(
  prepared: PreparedDungeon,
  options: WalkOptions,
): Steps<WalkStep, WalkResult> {
  const { pick, allowRandomStart } = options;
  let adventurer = enter(prepared);
  let moves = 0;
  let exits: Exit[] = [];
  let before = adventurer;
  const snapshot = (label: WalkStep['label']): WalkStep => {
    const step = { label, moves, adventurer, before, exits };
    before = adventurer;
    return step;
  };
  const answer = (outcome: WalkOutcome): WalkResult => ({
    outcome,
    moves,
    keys: heldKeys(adventurer),
  });

  if (hasNothingToDo(prepared)) {
    yield snapshot('nothing-locked');
    return answer('solved');
  }
  if (hasNoKeys(prepared)) {
    yield snapshot('no-keys');
    return answer('no-keys');
  }
  if (!prepared.rooms.has(prepared.start)) {
    if (!allowRandomStart) {
      yield snapshot('bad-start');
      return answer('bad-start');
    }
    adventurer = enter(prepared, pick([...prepared.rooms.keys()]));
    yield snapshot('random-start');
  }
  const budget = options.budget ?? budgetFor(prepared);
  yield snapshot('budget');

  while (true) {
    adventurer = arrive(prepared, adventurer);
    exits = usableExits(prepared, adventurer);
    yield snapshot('arrive');
    if (hasWon(prepared, adventurer)) {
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
    adventurer = leave(adventurer, pick(exits));
    moves++;
  }
}

/** A key was found or a lock was opened. */
export function isEventful({ label, before, adventurer }: WalkStep): boolean {
  return label === 'arrive' && BELONGINGS.some((part) => before[part] !== adventurer[part]);
}
