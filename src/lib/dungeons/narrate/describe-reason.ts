import { count } from '../../words.ts';
import { isKeyDoor, type Room } from '../dungeon.ts';
import { capital, some, theDoor, theKey, theRoom } from './names.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';
import { findReason, type Wait } from '../algorithms/reason.ts';

export function describeWait({ door, from, key, keyRoom, behind }: Wait): string {
  const lock = from === undefined ? theRoom(door) : theDoor(from, door);
  const needs = `${capital(lock)} needs ${theKey(key)}`;
  if (keyRoom === undefined) return `${needs}, which is in no room.`;
  const lies = `${needs}, which lies in ${theRoom(keyRoom)}`;
  if (behind === undefined) return `${lies}, where no exit leads.`;
  if (from !== undefined && behind === door) return `${lies}, behind that same door.`;
  if (keyRoom === door) return `${needs}, which is locked inside it.`;
  return behind === keyRoom ? `${lies}.` : `${lies}, behind ${theRoom(behind)}.`;
}

const MOST_WAITS = 8;

/** Why a dungeon that is known to be unsolvable is so, a sentence a line. */
export function describeReason(prepared: PreparedDungeon, reason = findReason(prepared)): string[] {
  if (reason.shutIn) {
    const keys = some(roomOf(prepared, prepared.start).locked.map(theKey), 'or');
    return [
      `The start, ${theRoom(prepared.start)}, is locked. It needs ${keys}, which is not there.`,
    ];
  }
  if (reason.solved) {
    const cause = prepared.tollDoors.length > 0 ? 'spends a key that is needed later' : undefined;
    return [
      `Each part can be reached, but not in one journey: every route ${cause ? `${cause}, or ` : ''}goes through a one-way door too soon.`,
    ];
  }
  const matters = (room: Room): boolean =>
    prepared.hasGoal ? room.goal === true : room.locked.length > 0 || room.exits.some(isKeyDoor);
  const missed = [...prepared.rooms.values()]
    .filter((room) => !reason.reached.has(room.name))
    .sort((a, b) => Number(matters(b)) - Number(matters(a)))
    .map((room) => room.name);
  const lines = reason.waits.slice(0, MOST_WAITS).map(describeWait);
  if (reason.waits.length > MOST_WAITS) {
    lines.push(`${count(reason.waits.length - MOST_WAITS, 'more key')} cannot be reached either.`);
  }
  if (reason.circle.length > 1) lines.push('These keys form a cycle: each waits for another.');
  if (reason.unpaid.length > 0) {
    lines.push(`No small key can be found for the door to ${some(reason.unpaid.map(theRoom))}.`);
  }
  if (lines.length === 0) lines.push('No usable exit leads any further.');
  return missed.length > 0 ? [...lines, `Out of reach: ${some(missed)}.`] : lines;
}
