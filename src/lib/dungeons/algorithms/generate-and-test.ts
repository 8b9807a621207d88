import { deriveSeed } from '../../random.ts';
import { finish, type Steps } from '../../trace.ts';
import { createPicker } from './walk-random.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleDungeon, type Recipe } from '../examples/shuffle.ts';
import { bestPath, explore } from './state-search.ts';
import { floodFill } from './flood.ts';
import { walk, type WalkOutcome } from './walk.ts';

export const MAX_ATTEMPTS = 1000;

export interface ShuffleSettings {
  readonly recipe: Recipe;
  readonly checker: 'walk' | 'search';
  readonly seed: number;
}

export interface Report {
  readonly passed: boolean;
  /** What the search says, whichever checker is in charge. */
  readonly solvable: boolean;
  readonly outcome?: WalkOutcome;
}

/** It holds no dungeon, since `attemptOf` can always make that again. */
export interface AttemptStep {
  readonly label: 'shuffle' | 'throw-away' | 'keep' | 'give-up';
  readonly attempt: number;
  readonly report?: Report;
  /** Good dungeons thrown away so far. */
  readonly wasted: number;
}

export function attemptOf({ recipe, seed }: ShuffleSettings, attempt: number): FloorPlan {
  return shuffleDungeon(recipe, deriveSeed(seed, attempt));
}

export function check(
  dungeon: FloorPlan,
  { checker, seed }: ShuffleSettings,
  attempt: number,
): Report {
  const prepared = prepare(dungeon);
  const solvable = finish(floodFill(prepared)).solved && bestPath(explore(prepared)) !== undefined;
  if (checker === 'search') return { passed: solvable, solvable };
  const { outcome } = finish(walk(prepared, { pick: createPicker(seed, attempt) }));
  return { passed: outcome === 'solved', solvable, outcome };
}

export function* generateAndTest(
  settings: ShuffleSettings,
): Steps<AttemptStep, FloorPlan | undefined> {
  let wasted = 0;
  const snapshot = (label: AttemptStep['label'], attempt: number, report?: Report): AttemptStep => {
    if (report?.solvable && !report.passed) wasted++;
    return { label, attempt, report, wasted };
  };
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const dungeon = attemptOf(settings, attempt);
    yield snapshot('shuffle', attempt);
    const report = check(dungeon, settings, attempt);
    if (report.passed) {
      yield snapshot('keep', attempt, report);
      return dungeon;
    }
    yield snapshot('throw-away', attempt, report);
  }
  yield snapshot('give-up', MAX_ATTEMPTS);
  return undefined;
}

export const usualSettings: ShuffleSettings = {
  recipe: { rooms: 12, locks: 3, oneWays: 3, loops: 2 },
  checker: 'walk',
  seed: 74,
};

export interface Audit {
  readonly attempts: number;
  readonly good: number;
  readonly keptByWalk: number;
}

/** Puts the same shuffles before both checkers. */
export function* audit(settings: ShuffleSettings, attempts: number): Generator<Audit, Audit, void> {
  let [good, keptByWalk] = [0, 0];
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const dungeon = attemptOf(settings, attempt);
    // The walk never passes a bad dungeon, so there is no need to wait for it to give up.
    if (check(dungeon, { ...settings, checker: 'search' }, attempt).passed) {
      good++;
      keptByWalk += Number(check(dungeon, { ...settings, checker: 'walk' }, attempt).passed);
    }
    yield { attempts: attempt, good, keptByWalk };
  }
  return { attempts, good, keptByWalk };
}
