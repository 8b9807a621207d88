import type { Value } from '../../program-trace/format.ts';
import { fieldOf, itemsOf, objectOf, readAll } from '../../program-trace/follow/heap.ts';
import type { Context, Spot, World } from '../../program-trace/follow/world.ts';
import type { Level } from '../level.ts';
import { few } from '../narrate/phrases.ts';
import { nameOf } from '../segment.ts';

/** A cut, or for a program that answers with segments, the index of one. */
export type CutPart = number | { readonly segment: number };

/** Two ends, and perhaps an index or a length. */
const LONGEST_TUPLE = 4;

export function cuttingWorld(level: Level): World<CutPart> {
  const byEnds = new Map(
    level.map(({ start, end }, id) => [`${start} ${end}`, id] as const).reverse(),
  );
  const ends = new Set(level.flatMap(({ start, end }) => [start, end]));
  const [least, most] = [Math.min(...ends), Math.max(...ends)];

  function recognise(value: Value, { heap, inputPaths }: Context): Spot | undefined {
    const object = objectOf(value, heap);
    if (!object) return undefined;
    const path = inputPaths.get(object.id);
    if (path)
      return path.length === 2 && path[0] === 0 ? { sort: 'segment', id: path[1] } : undefined;
    const named = [fieldOf(object, 'start'), fieldOf(object, 'end')];
    const numbers = named.includes(undefined) ? object.values : named;
    if (object.kind === 'set' || numbers.length > LONGEST_TUPLE) return undefined;
    for (let at = 1; at < numbers.length; at++) {
      const [a, b] = [numbers[at - 1], numbers[at]];
      if (typeof a !== 'number' || typeof b !== 'number') continue;
      const id = byEnds.get(`${Math.min(a, b)} ${Math.max(a, b)}`);
      if (id !== undefined) return { sort: 'segment', id };
    }
    return undefined;
  }

  const nameSpot = ({ sort, id }: Spot): string =>
    sort === 'segment' ? nameOf(level[Number(id)]) : `position ${id}`;

  return {
    recognise,
    things: { segment: ['segment', 'segments'] },
    scales: {
      position: {
        words: ['position', 'positions'],
        holds: (number) => number >= least - 1 && number <= most + 1,
        suggests: (number) => ends.has(number),
      },
    },
    known: { '.start': 'position', '.end': 'position' },
    readAnswer(value, context) {
      const items = itemsOf(value, context.heap);
      if (items?.every((item) => typeof item === 'number')) return [...items];
      return readAll(items, (item) => {
        const spot = recognise(item, context);
        return spot && { segment: Number(spot.id) };
      });
    },
    isUsualAnswer: (parts) => parts.every((part) => typeof part === 'number'),
    answerWord: 'answer',
    nameOf: nameSpot,
    describeAnswer: (parts) =>
      few(
        parts.map((part) =>
          typeof part === 'number' ? `a cut at ${part}` : nameOf(level[part.segment]),
        ),
        20,
      ),
  };
}
