import { enter, heldKeys } from '../adventurer.ts';
import { prepareChecked } from '../check-setup.ts';
import type { Dungeon, Setup } from '../dungeon.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';
import { budgetFor, hasNoKeys, hasNothingToDo } from './budget.ts';
import { NONE, PackedRules } from './fast/packed-rules.ts';
import { walkDirectly } from './fast/walkers.ts';
import { firstCounter, hashSeed, roll, TICK } from './walk-random.ts';
import type { WalkResult } from './walk.ts';

/** The packed rules forget keys that fit nothing, and the order in which keys were found. */
function keysAfter(prepared: PreparedDungeon, visited: readonly string[], spent: number): string[] {
  const rooms = visited.map((name) => roomOf(prepared, name));
  const found = rooms.reduce((sum, { smallKeys = 0 }) => sum + smallKeys, 0);
  return heldKeys({
    keys: new Set([...prepared.carried, ...rooms.flatMap((room) => room.keys)]),
    smallKeys: prepared.carriedSmallKeys + found - spent,
  });
}

/** The tuned twin of `walk`. */
export function walkDungeon(
  dungeon: Dungeon,
  setup: Setup & { seed: number; allowRandomStart?: boolean },
): WalkResult {
  let counter = firstCounter(hashSeed(setup?.seed), 0);
  const prepared = prepareChecked(dungeon, setup);
  const unmoved = { moves: 0, keys: heldKeys(enter(prepared)) };
  if (hasNothingToDo(prepared)) return { outcome: 'solved', ...unmoved };
  if (hasNoKeys(prepared)) return { outcome: 'no-keys', ...unmoved };

  const rules = new PackedRules(prepared);
  let room = rules.names.indexOf(prepared.start);
  if (room < 0) {
    if (!setup.allowRandomStart) return { outcome: 'bad-start', ...unmoved };
    counter = (counter + TICK) | 0;
    room = roll(counter, rules.names.length);
  }
  const visited = new Set([room]);
  const paidDoors = new Set<number>();
  const end = walkDirectly(rules, { room, counter, budget: budgetFor(prepared) }, (exit) => {
    visited.add(exit.to);
    if (exit.door !== NONE) paidDoors.add(exit.door);
  });
  const names = [...visited].map((number) => rules.names[number]);
  return { ...end, keys: keysAfter(prepared, names, paidDoors.size) };
}
