import { count, formatNumber, quote } from '../../words.ts';
import { budgetFor, countLocks } from '../algorithms/budget.ts';
import { capital, shortKey, some, theKey, theRoom } from './names.ts';
import { isShutIn, locksLeft } from '../adventurer.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';
import type { WalkStep } from '../algorithms/walk.ts';
import { describeGains, gains, nameSmallKeys } from './gains.ts';

function describeBudget(prepared: PreparedDungeon): string {
  const [rooms, locks, budget] = [prepared.rooms.size, countLocks(prepared), budgetFor(prepared)];
  const product = rooms * locks * 100;
  const sum = `${count(rooms, 'room')} × ${count(locks, 'lock')} × 100 is ${formatNumber(product)}`;
  if (product === budget) return `${sum}, so the wanderer may make that many moves.`;
  return `${sum}, which is ${product < budget ? 'raised' : 'cut'} to a budget of ${formatNumber(budget)} moves.`;
}

function describeArrival({ before, adventurer, exits, moves }: WalkStep): string {
  const deeds = describeGains(before, adventurer, 's');
  const lead = moves === 0 ? 'The wanderer starts in' : `Move ${formatNumber(moves)} leads to`;
  const choice =
    exits.length > 1
      ? `It has ${exits.length} exits to choose from.`
      : exits.length === 1
        ? `The only way on is ${theRoom(exits[0].to)}.`
        : 'No exit can be used.';
  return `${lead} ${theRoom(adventurer.room)}${deeds && `, where it ${deeds}`}. ${choice}`;
}

export function narrateWalk(prepared: PreparedDungeon, step: WalkStep): string {
  const { adventurer } = step;
  const [room, moves] = [theRoom(adventurer.room), count(step.moves, 'move')];
  switch (step.label) {
    case 'nothing-locked':
      return 'Nothing is locked, so there is nothing to open. Solved, without a single move.';
    case 'no-keys':
      return 'There are locks, but not one key. The wanderer need not start: the answer is no.';
    case 'bad-start':
      return `There is no room called ${quote(prepared.start)}, and a random start is not allowed. Bad start.`;
    case 'random-start':
      return `There is no room called ${quote(prepared.start)}, so the dice choose one: ${room}.`;
    case 'budget':
      return describeBudget(prepared);
    case 'arrive':
      return describeArrival(step);
    case 'solved':
      return `${prepared.hasGoal ? 'This is a goal' : 'Every lock is open'}. Solved in ${moves}, and the walk itself is the proof.`;
    case 'trapped':
      return isShutIn(prepared, adventurer)
        ? `${capital(room)} is locked, and ${some(roomOf(prepared, adventurer.room).locked.map(theKey), 'or')} is not in it. Trapped.`
        : `No exit from ${room} can be used. Trapped, after ${moves}.`;
    case 'gave-up':
      return prepared.hasGoal
        ? `All ${moves} are spent, and no goal was reached. It gives up, which is not the same as “no”.`
        : `All ${moves} are spent, with ${count(locksLeft(prepared, adventurer), 'lock')} still shut. It gives up, which is not the same as “no”.`;
  }
}

export const LOG_COLUMNS = ['Move', 'Room', 'Holds', 'Found', 'Opened', 'Exits'] as const;

export function logLine({ moves, before, adventurer, exits }: WalkStep): string[] {
  const { keys, smallKeys, rooms, doorsTo } = gains(before, adventurer);
  const lists = [
    [...[...adventurer.keys].map(shortKey), ...nameSmallKeys(adventurer.smallKeys)],
    [...keys.map(shortKey), ...nameSmallKeys(smallKeys)],
    [...rooms, ...doorsTo.map((room) => `door to ${room}`)],
    exits.map((exit) => exit.to),
  ];
  return [formatNumber(moves), adventurer.room, ...lists.map((names) => names.join(', ') || '–')];
}
