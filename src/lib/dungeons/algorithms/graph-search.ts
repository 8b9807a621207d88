import { finish, type Steps } from '../../trace.ts';
import type { Labyrinth } from '../labyrinth.ts';

/** Which waiting room goes next: the oldest (breadth-first) or the newest (depth-first). */
export type Order = 'flood' | 'dive';

/** A room, and the way by which the search found it. */
export interface Arrival {
  readonly room: string;
  readonly parent?: string;
  readonly moves: number;
}

/** By room, in the order of the visits. */
export type Visits = ReadonlyMap<string, Arrival>;

export interface SearchStep {
  readonly label: 'start' | 'visit' | 'skip' | 'add' | 'back' | 'done';
  /** The room that the step is about. */
  readonly arrival: Arrival;
  /** All that ever wait, and all that are ever taken. The steps share these lists. */
  readonly added: readonly Arrival[];
  readonly taken: readonly Arrival[];
  /** How far each list has got at this step. */
  readonly addedCount: number;
  readonly takenCount: number;
}

/**
 * A room is marked when it is visited, and so may wait more than once. Marking it as it joins the
 * stack would tie it to the first room that saw it, and the search would not be depth-first.
 */
export function* graphSearch(labyrinth: Labyrinth, order: Order): Steps<SearchStep, Visits> {
  const exits = new Map(labyrinth.rooms.map((room) => [room.name, room.exits]));
  const first: Arrival = { room: labyrinth.start, moves: 0 };
  const [waiting, added, taken]: Arrival[][] = [[first], [first], []];
  const visits = new Map<string, Arrival>();
  const snapshot = (label: SearchStep['label'], arrival: Arrival): SearchStep => ({
    label,
    arrival,
    added,
    taken,
    addedCount: added.length,
    takenCount: taken.length,
  });

  yield snapshot('start', first);
  while (waiting.length > 0) {
    const arrival = (order === 'flood' ? waiting.shift() : waiting.pop()) as Arrival;
    const { room, moves } = arrival;
    taken.push(arrival);
    if (visits.has(room)) {
      yield snapshot('skip', arrival);
      continue;
    }
    visits.set(room, arrival);
    yield snapshot('visit', arrival);
    const found = (exits.get(room) ?? [])
      .filter((next) => !visits.has(next))
      .map((next) => ({ room: next, parent: room, moves: moves + 1 }));
    waiting.push(...found);
    added.push(...found);
    if (found.length > 0) yield snapshot('add', arrival);
  }
  for (const room of routeTo(visits, labyrinth.goal).reverse()) {
    yield snapshot('back', visits.get(room) as Arrival);
  }
  yield snapshot('done', first);
  return visits;
}

export const visitsOf = (labyrinth: Labyrinth, order: Order): Visits =>
  finish(graphSearch(labyrinth, order));

/** From the start to this room, by its parents. It is empty if the room was never visited. */
export function routeTo(visits: Visits, room: string): string[] {
  const route: string[] = [];
  for (
    let at = visits.get(room);
    at;
    at = at.parent === undefined ? undefined : visits.get(at.parent)
  ) {
    route.push(at.room);
  }
  return route.reverse();
}

/** What has been visited at a step, and what waits, the oldest first. */
export function searchAt(step: SearchStep): { visits: Visits; waiting: Arrival[] } {
  const taken = step.taken.slice(0, step.takenCount);
  const visits = new Map<string, Arrival>();
  for (const arrival of taken) if (!visits.has(arrival.room)) visits.set(arrival.room, arrival);
  const waiting = step.added.slice(0, step.addedCount).filter((each) => !taken.includes(each));
  return { visits, waiting };
}
