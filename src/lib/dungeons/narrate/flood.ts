import { count } from '../../words.ts';
import { shutKeyDoors, type Door, type FloodStep } from '../algorithms/flood.ts';
import { capital, some, theKey, theRoom } from './names.ts';
import { roomOf, type PreparedDungeon } from '../prepared-dungeon.ts';

/** What one step of the flood fill knew. */
export interface FloodView {
  readonly room: string | undefined;
  readonly visited: readonly string[];
  readonly queue: readonly string[];
  readonly keys: readonly string[];
  /** The rooms whose doors are parked and still shut. */
  readonly parked: readonly string[];
}

export function viewFlood({ flood, label, ...lengths }: FloodStep): FloodView {
  const reached = flood.reached.slice(0, lengths.reached);
  const parked = flood.parked.slice(0, lengths.parked).map((door) => door.exit.to);
  return {
    room: label === 'finish' ? undefined : reached[lengths.visited - 1],
    visited: reached.slice(0, lengths.visited),
    queue: reached.slice(lengths.visited),
    keys: flood.keys.slice(0, lengths.keys),
    parked: [...new Set(parked)].filter((room) => !reached.includes(room)),
  };
}

function priceOf(prepared: PreparedDungeon, { exit }: Door): string {
  const lock = some(roomOf(prepared, exit.to).locked.map(theKey), 'or');
  const tolls = [lock, ...(exit.needs ?? []).map(theKey), exit.spends ? 'a small key' : ''];
  return some(tolls.filter(Boolean));
}

export function narrateFlood(prepared: PreparedDungeon, step: FloodStep, solved: boolean): string {
  const { room = prepared.start, queue, visited, parked, keys } = viewFlood(step);
  const next = theRoom(step.door?.exit.to ?? room);
  const price = step.door ? priceOf(prepared, step.door) : '';
  switch (step.label) {
    case 'start':
      return `The queue starts with one room in it: ${theRoom(prepared.start)}.`;
    case 'visit':
      return `${capital(next)} is at the front of the queue, so visit it. That leaves ${count(queue.length, 'room')} waiting.`;
    case 'take':
      return `Take ${step.key === undefined ? 'a small key' : theKey(step.key)} from ${next}, and see whether a parked door was waiting for it.`;
    case 'unpark':
      return `The parked door to ${next} needed ${price}. Now it opens, and ${next} joins the queue.`;
    case 'queue':
      return price
        ? `${capital(next)} needs ${price}, which is already held. It joins the back of the queue.`
        : `${capital(next)} has not been seen before. It joins the back of the queue.`;
    case 'park':
      return `${capital(next)} needs ${price}, not found yet. Park the door, and go on.`;
    case 'finish': {
      const visits = `The queue is empty after ${count(visited.length, 'visit')}`;
      if (solved)
        return `${visits}, and ${prepared.hasGoal ? 'a goal was reached' : 'every lock is open'}. The flood fill says yes.`;
      const doors = shutKeyDoors(prepared, visited, keys).size;
      const shut = some(parked.map(theRoom)) || (doors > 0 && count(doors, 'locked door'));
      return `${visits}${shut ? `, with ${shut} still shut` : ''}. There is nowhere left to look: the answer is no.`;
    }
  }
}
