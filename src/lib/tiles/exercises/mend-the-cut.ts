import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { sizeText } from '../narrate/names.ts';
import { asRects } from '../read/read-answers.ts';
import { cutInTwo, inReadingOrder, longerSide, otherSide, type Rect } from '../rect.ts';
import javascriptSolution from '../programs/mend-the-cut/generated/solution.js.ts';
import pythonSolution from '../programs/mend-the-cut/generated/solution.py.ts';
import javascriptStarter from '../programs/mend-the-cut/generated/starter.js.ts';
import pythonStarter from '../programs/mend-the-cut/generated/starter.py.ts';

export interface CutInput {
  readonly tile: Rect;
  readonly fraction: number;
}

function modelAnswer({ tile, fraction }: CutInput): Rect[] {
  return cutInTwo(tile, longerSide(tile), Math.floor(fraction * tile[longerSide(tile)]));
}

const promptFor = (name: string): string =>
  `\`${name}(tile, fraction)\` should cut across the longer side (the width on a tie), at \`fraction\` of that side rounded down, and return two parts that cover the tile exactly. This version has three small bugs. Fix them.`;

const HINTS = [
  'Run the tests, and compare your parts with the right ones pixel by pixel.',
  'The second half of the function is right. How does the first half differ from it?',
  'Look at where the second part starts, at how `at` is rounded, and at what happens to a square.',
];

export const mendTheCut: CodeExercise<CutInput> = {
  id: 'tiles-mend-the-cut',
  kind: 'code',
  title: 'Fix the cut',
  mistakes: {
    shape: 'Did not return two rectangles',
    side: 'Cut across the wrong side',
    rounding: 'Put the cut in the wrong place',
    cover: 'Left a gap or an overlap',
  },
  functionName: 'cutTile',
  languages: {
    javascript: {
      prompt: promptFor('cutTile'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor('cut_tile'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const fixed = [
      [8, 5, 0.5],
      [5, 8, 0.5],
      [9, 4, 0.4],
      [4, 9, 0.4],
      [6, 6, 0.5],
    ].map(([width, height, fraction]) => ({
      tile: { x: 0, y: 0, width, height },
      fraction,
    }));
    const seeded = Array.from({ length: 20 }, (_, index) => {
      const width = random.int(5, 16);
      const tile = {
        x: random.int(1, 9),
        y: random.int(1, 9),
        width,
        height: index % 5 ? random.int(5, 16) : width,
      };
      return { tile, fraction: random.int(20, 79) / 100 };
    });
    return [...fixed, ...seeded];
  },
  addedCases: [
    { tile: { x: 3, y: 7, width: 10, height: 4 }, fraction: 0.25 },
    { tile: { x: 6, y: 2, width: 5, height: 10 }, fraction: 0.75 },
  ],
  growth: {
    things: 'pixels across',
    input: (width) => ({ tile: { x: 0, y: 0, width, height: 6 }, fraction: 0.4 }),
  },
  args: ({ tile, fraction }) => [tile, fraction],
  judge(input, answer) {
    const parts = inReadingOrder(asRects(answer) ?? []);
    if (parts.length !== 2)
      return wrong('shape', 'Return a list of two parts, each with x, y, width and height.');
    const { tile, fraction } = input;
    const side = longerSide(tile);
    const expected = modelAnswer(input);
    if (parts[0][side] === tile[side] && parts[0][otherSide(side)] !== tile[otherSide(side)]) {
      return wrong('side', `The tile is ${sizeText(tile)}, so the cut should divide its ${side}.`);
    }
    if (parts[0][side] !== expected[0][side]) {
      return wrong(
        'rounding',
        `${fraction} of ${tile[side]} rounds down to ${expected[0][side]}, but your first part has a ${side} of ${parts[0][side]}.`,
      );
    }
    for (const [which, name] of ['first', 'second'].entries()) {
      const field = (['x', 'y', 'width', 'height'] as const).find(
        (key) => parts[which][key] !== expected[which][key],
      );
      if (!field) continue;
      return wrong(
        'cover',
        `The parts do not cover the tile exactly: the ${name} has ${field} = ${parts[which][field]}, and needs ${expected[which][field]}.`,
      );
    }
    return right('The two parts cover the tile exactly.');
  },
  modelAnswer,
  async wentWrong(input, reader, source) {
    const { partsWentWrong } = await import('../follow/went-wrong.ts');
    return partsWentWrong(input.tile, modelAnswer(input), reader, source);
  },
  *shrink({ tile, fraction }) {
    const { x, y, width, height } = tile;
    const smaller = [
      { x: 0, y: 0, width, height },
      { x, y, width: width - 1, height: height - 1 },
      { x, y, width: width - 1, height },
      { x, y, width, height: height - 1 },
    ].slice(x + y === 0 ? 1 : 0);
    for (const next of smaller) {
      if (Math.max(next.width, next.height) >= 5 && Math.min(next.width, next.height) >= 3)
        yield { tile: next, fraction };
    }
  },
};
