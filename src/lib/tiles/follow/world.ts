import type { Value } from '../../program-trace/format.ts';
import { fieldOf, itemsOf, numbersOf, objectOf, readAll } from '../../program-trace/follow/heap.ts';
import type { Scale, Spot, World } from '../../program-trace/follow/world.ts';
import type { Heap } from '../../program-trace/values.ts';
import { count } from '../../words.ts';
import type { Shuffle, Swap } from '../algorithms/cycles.ts';
import { sizeText } from '../narrate/names.ts';
import { asRects } from '../read/read-answers.ts';
import type { Rect } from '../rect.ts';

const PARTS_DESCRIBED = 12;

export function swapsWorld(shows: Shuffle): World<Swap> {
  const holds = (number: number): boolean => shows[number] !== undefined;
  return {
    recognise: () => undefined,
    things: {},
    scales: {
      place: { words: ['place', 'places'], holds, suggests: holds },
      piece: { words: ['piece', 'pieces'], holds },
    },
    known: { 'argument0 index': 'place', 'argument0 item': 'piece', 'answer item item': 'place' },
    readAnswer: (value, { heap }) =>
      readAll(itemsOf(value, heap), (item) => {
        const pair = numbersOf(item, heap);
        return pair?.length === 2 ? [pair[0], pair[1]] : undefined;
      }),
    answerWord: 'swaps',
    board: shows,
    nameOf: ({ sort, id }) => `${sort} ${id}`,
    describeAnswer: (swaps) =>
      swaps
        .slice(-PARTS_DESCRIBED)
        .map(([a, b]) => `swap ${a} and ${b}`)
        .join(', '),
  };
}

function readRect(value: Value, heap: Heap): Rect | undefined {
  const object = objectOf(value, heap);
  const fields = ['x', 'y', 'width', 'height'];
  const numbers = object?.keys
    ? fields.map((name) => fieldOf(object, name) ?? fieldOf(object, name[0]))
    : object?.values;
  if (numbers?.length !== 4 || object?.kind === 'set') return undefined;
  const [x, y, width, height] = numbers;
  return asRects([{ x, y, width, height }])?.[0];
}

/** A tile's spot is the tile itself, as text. */
export function rectOf({ id }: Spot): Rect {
  const [x, y, width, height] = String(id).split(' ').map(Number);
  return { x, y, width, height };
}

const nameRect = (rect: Rect): string => `${sizeText(rect)} at (${rect.x}, ${rect.y})`;

/** For a program that cuts up `whole`. */
export function rectsWorld(whole: Rect): World<Rect> {
  const scale = (words: Scale['words'], least: number, size: number, given: number): Scale => ({
    words,
    // A number under 1 is a fraction of a side.
    holds: (number) => number >= least && number <= least + size + 1 && !(number > 0 && number < 1),
    isObvious: (number) => number === given,
  });
  return {
    recognise(value, { heap }) {
      const rect = readRect(value, heap);
      return rect && { sort: 'tile', id: Object.values(rect).join(' ') };
    },
    things: { tile: ['tile', 'tiles'] },
    scales: {
      width: scale(['width', 'widths'], 0, whole.width, whole.width),
      height: scale(['height', 'heights'], 0, whole.height, whole.height),
      x: scale(['x position', 'x positions'], whole.x, whole.width, whole.x),
      y: scale(['y position', 'y positions'], whole.y, whole.height, whole.y),
    },
    known: { '.width': 'width', '.height': 'height', '.x': 'x', '.y': 'y' },
    readAnswer: (value, { heap }) => readAll(itemsOf(value, heap), (item) => readRect(item, heap)),
    answerWord: 'answer',
    nameOf: (spot) => (spot.sort === 'tile' ? nameRect(rectOf(spot)) : `${spot.sort} ${spot.id}`),
    describeAnswer: (rects) =>
      rects.length > PARTS_DESCRIBED ? count(rects.length, 'tile') : rects.map(nameRect).join(', '),
  };
}
