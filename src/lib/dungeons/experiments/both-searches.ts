import { count } from '../../words.ts';
import { visitsOf, type Arrival, type Visits } from '../algorithms/graph-search.ts';
import type { Labyrinth } from '../labyrinth.ts';

export interface BothStep {
  readonly label: 'visit' | 'crown' | 'done';
  readonly flood: Visits;
  readonly dive: Visits;
  readonly sentence: string;
}

/** One visit of each search at every step. Both make the same number of visits. */
export function bothSearches(labyrinth: Labyrinth): BothStep[] {
  const { goal } = labyrinth;
  const [flood, dive] = (['flood', 'dive'] as const).map((order) => [
    ...visitsOf(labyrinth, order).values(),
  ]);
  const first = (visits: Arrival[], amount: number): Visits =>
    new Map(visits.slice(0, amount).map((each) => [each.room, each]));
  const says = (who: string, { room, moves }: Arrival): string =>
    room === goal
      ? `The ${who} finds the crown, by a route of ${count(moves, 'move')}.`
      : `The ${who} visits ${room}, ${count(moves, 'move')} along its thread.`;

  const steps = flood.map((arrival, at): BothStep => ({
    label: arrival.room === goal || dive[at].room === goal ? 'crown' : 'visit',
    flood: first(flood, at + 1),
    dive: first(dive, at + 1),
    sentence:
      at === 0
        ? `Both start in ${arrival.room}.`
        : `${says('flood', arrival)} ${says('dive', dive[at])}`,
  }));
  const last = steps[steps.length - 1];
  const [fewest, deep] = [last.flood, last.dive].map((visits) => visits.get(goal)?.moves);
  const reached = `Both visited the same ${count(flood.length, 'room')}.`;
  const sentence =
    fewest === undefined
      ? `${reached} Neither can reach the crown.`
      : `${reached} The flood’s route to the crown takes ${count(fewest, 'move')}, and the dive’s takes ${deep}.`;
  return [...steps, { ...last, label: 'done', sentence }];
}

/** The exits along which the numbers go up by more than one. The flood's numbers have none. */
export function skippingExits({ rooms }: Labyrinth, visits: Visits): [Arrival, Arrival][] {
  return rooms.flatMap(({ name, exits }) =>
    exits.flatMap((next): [Arrival, Arrival][] => {
      const [from, to] = [visits.get(name), visits.get(next)];
      return from && to && to.moves > from.moves + 1 ? [[from, to]] : [];
    }),
  );
}
