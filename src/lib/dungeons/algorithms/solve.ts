import { finish } from '../../trace.ts';
import { checkStart, prepareChecked } from '../check-setup.ts';
import type { Dungeon, Setup } from '../dungeon.ts';
import { search, type Route } from './fast/search.ts';
import { isFloodExact } from './flood-is-exact.ts';
import { floodFill } from './flood.ts';
import { begin, enter, heldKeys, move } from '../adventurer.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';

export interface Solution {
  verdict: 'solvable' | 'unsolvable' | 'too-large';
  /** A shortest one, start first. Null if there is none, it was not asked for, or it is too far. */
  route: string[] | null;
  /** False if unsolvable. Null if the limit left it unknown. */
  canGetStuck: boolean | null;
  /** To carry on: all within reach if the flood fill is exact, else the route's. */
  keys: string[];
}

export interface Analysis extends Solution {
  /** A shortest route whose last move throws the game away. */
  losingRoute?: string[];
}

function keysAlong(prepared: PreparedDungeon, { exits }: Route): string[] {
  let adventurer = begin(prepared);
  for (const exit of exits)
    adventurer = move(prepared, adventurer, roomOf(prepared, adventurer.room).exits[exit]);
  return heldKeys(adventurer);
}

/** Yields how many states it has searched so far. */
export function* analyse(
  prepared: PreparedDungeon,
  { route: wantsRoute = true, maxStates }: { route?: boolean; maxStates?: number } = {},
): Generator<number, Analysis, void> {
  const flood = finish(floodFill(checkStart(prepared)));
  const isExact = isFloodExact(prepared);
  const keys = heldKeys(isExact ? { ...flood, keys: new Set(flood.keys) } : enter(prepared));
  if (!flood.solved) return { verdict: 'unsolvable', route: null, canGetStuck: false, keys };
  if (isExact) {
    const found = wantsRoute ? yield* search(prepared, { stopAtWin: true, maxStates }) : undefined;
    return { verdict: 'solvable', route: found?.route?.rooms ?? null, canGetStuck: false, keys };
  }

  const { route, losingRoute, complete } = yield* search(prepared, { maxStates });
  const canGetStuck = losingRoute ? true : complete ? false : null;
  if (!route) {
    return { verdict: complete ? 'unsolvable' : 'too-large', route: null, canGetStuck, keys };
  }
  return {
    verdict: 'solvable',
    route: wantsRoute ? route.rooms : null,
    canGetStuck,
    keys: keysAlong(prepared, route),
    losingRoute: losingRoute?.rooms,
  };
}

export function analyseDungeon(
  dungeon: Dungeon,
  setup: Setup & { route?: boolean } = {},
): Analysis {
  const prepared = checkStart(prepareChecked(dungeon, setup), setup);
  return finish(analyse(prepared, { route: setup.route }));
}

export function solutionOf({ verdict, route, canGetStuck, keys }: Analysis): Solution {
  return { verdict, route, canGetStuck, keys };
}

export function solveDungeon(dungeon: Dungeon, setup: Setup & { route?: boolean } = {}): Solution {
  return solutionOf(analyseDungeon(dungeon, setup));
}
