import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { countDesigns, designOf, waysToWrite } from '../elsewhere/necklaces.ts';
import javascriptSolution from '../programs/bead-shop/generated/solution.js.ts';
import pythonSolution from '../programs/bead-shop/generated/solution.py.ts';
import javascriptStarter from '../programs/bead-shop/generated/starter.js.ts';
import pythonStarter from '../programs/bead-shop/generated/starter.py.ts';

type Necklaces = readonly string[];

const COLOURS = 'RGBY';

/** The first two are one design. The third has the same beads, and is another. */
export const SHOP_WINDOW: Necklaces = ['RRGBY', 'GRRYB', 'RGRBY'];

const FIXED: readonly Necklaces[] = [
  SHOP_WINDOW,
  [],
  ['R'],
  ['R', 'RR', 'R'],
  ['RRGG', 'RGRG'],
  ['RG', 'RGRG'],
  ['RGBY', 'YBGR'],
  ['BRBG', 'BGBR', 'RBGB'],
  waysToWrite('BGBRY'),
  // The same pairs of neighbours, in two designs.
  ['RRRGRG', 'RRGRRG'],
];

const beadsOf = (necklace: string): string => [...necklace].sort().join('');

function findPair(
  necklaces: Necklaces,
  suits: (a: string, b: string) => boolean,
): string[] | undefined {
  return necklaces
    .flatMap((a, at) => necklaces.slice(at + 1).map((b) => [a, b]))
    .find(([a, b]) => suits(a, b));
}

const promptFor = (name: string): string =>
  `A shop writes each necklace as a string, with one letter for each bead. A necklace is a circle with no first bead, and it can be turned over. So \`"${SHOP_WINDOW[0]}"\` and \`"${SHOP_WINDOW[1]}"\` are the same design. Write \`${name}\`, which returns how many different designs are in the list. Every necklace has at least one bead.`;

const hintsWith = (turned: string): string[] => [
  'In how many ways can one necklace be written? List them for `"RGBY"`.',
  `${turned} starts the necklace at another bead. Each of those can also be read backwards.`,
  'Give each necklace a canonical form: of all the ways to write it, take the first in alphabetical order. Then count the different forms.',
];

export const beadShop: CodeExercise<Necklaces> = {
  id: 'layering-bead-shop',
  kind: 'code',
  title: 'The bead shop',
  mistakes: {
    shape: 'Did not return a whole number',
    'too-many': 'Counted one design twice',
    'too-few': 'Took two different designs for one',
  },
  functionName: 'countDesigns',
  languages: {
    javascript: {
      prompt: promptFor('countDesigns'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: hintsWith('`beads.slice(at) + beads.slice(0, at)`'),
    },
    python: {
      prompt: promptFor('count_designs'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: hintsWith('`beads[at:] + beads[:at]`'),
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const seeded = Array.from({ length: 20 }, () => {
      const beads = Array.from({ length: random.int(4, 7) }, () => random.pick([...COLOURS]));
      const designs = Array.from({ length: random.int(2, 4) }, () =>
        random.shuffled(beads).join(''),
      );
      return Array.from({ length: random.int(3, 6) }, () =>
        random.pick(waysToWrite(random.pick(designs))),
      );
    });
    return [...FIXED, ...seeded];
  },
  args: (necklaces) => [necklaces],
  judge(necklaces, answer) {
    if (typeof answer !== 'number' || !Number.isInteger(answer)) {
      return wrong('shape', 'Return the number of designs, as a whole number.');
    }
    const designs = countDesigns(necklaces);
    if (answer === designs) return right('That is the number of designs.');
    const fact = `The list has ${count(designs, 'design')}, not ${answer}.`;
    if (answer > designs) {
      const pair = findPair(necklaces, (a, b) => a !== b && designOf(a) === designOf(b));
      return wrong(
        'too-many',
        pair ? `${fact} ${pair[0]} and ${pair[1]} are the same design.` : fact,
      );
    }
    const pair = findPair(
      necklaces,
      (a, b) => beadsOf(a) === beadsOf(b) && designOf(a) !== designOf(b),
    );
    return wrong(
      'too-few',
      pair
        ? `${fact} ${pair[0]} and ${pair[1]} have the same beads, but no turn makes them match.`
        : fact,
    );
  },
  modelAnswer: countDesigns,
  *shrink(necklaces) {
    for (const gone of necklaces.keys()) yield necklaces.filter((_, at) => at !== gone);
    for (const colour of COLOURS) {
      const shorter = necklaces.map((beads) => beads.replace(colour, ''));
      if (shorter.every(Boolean) && shorter.join() !== necklaces.join()) yield shorter;
    }
  },
  growth: {
    things: 'necklaces',
    // One Y marks where each starts, and a G beside it which way it runs, so all are different.
    input: (size) =>
      Array.from(
        { length: size },
        (_, at) =>
          `YG${[...at.toString(2).padStart(11, '0')].map((bit) => 'RB'[Number(bit)]).join('')}`,
      ),
  },
};
