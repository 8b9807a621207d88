import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count, formatNumber } from '../../words.ts';
import { cycleFrom, inOrder, withCycles, type Shuffle } from '../algorithms/cycles.ts';
import { asRounds, roundsNeeded } from '../elsewhere/gifts.ts';
import javascriptSolution from '../programs/pass-the-gifts/generated/solution.js.ts';
import pythonSolution from '../programs/pass-the-gifts/generated/solution.py.ts';
import javascriptStarter from '../programs/pass-the-gifts/generated/starter.js.ts';
import pythonStarter from '../programs/pass-the-gifts/generated/starter.py.ts';
import { without } from './shared/one-fewer.ts';

export const SMALL_PARTY: Shuffle = [2, 3, 4, 1, 0];

const party = (...lengths: number[]): Shuffle =>
  withCycles(lengths, inOrder(lengths.reduce((sum, length) => sum + length)));

/** Too many rounds to play one by one. */
export const BIG_PARTY = party(2, 3, 5, 7, 11, 13, 17, 19);

const promptFor = (name: string, passesTo: string): string =>
  `Guests are numbered from 0, and each starts with their own gift. In every round, all at once, guest \`g\` hands the gift that they hold to guest \`${passesTo}[g]\`. Each guest gets exactly one. The game ends after the first round that leaves everyone with their own gift. Write \`${name}(${passesTo})\` to return the number of rounds. For \`[${SMALL_PARTY.join(', ')}]\` it is ${roundsNeeded(SMALL_PARTY)}. A big party can last millions of rounds: too many to play one by one.`;

const HINTS = [
  'Follow just one gift. After which rounds is it back with its owner?',
  'One gift is back after every 4 rounds, and another after every 6. When are both back?',
  'Find the length of each cycle. The answer is the smallest number that every length divides.',
];

export const passTheGifts: CodeExercise<Shuffle> = {
  id: 'tiles-pass-the-gifts',
  kind: 'code',
  title: 'Pass the gifts',
  mistakes: {
    shape: 'Did not return a whole number of 1 or more',
    'too-soon': 'Stopped while a gift was still away',
    'too-late': 'Missed an earlier round that ends the game',
  },
  functionName: 'roundsNeeded',
  languages: {
    javascript: {
      prompt: promptFor('roundsNeeded', 'passesTo'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor('rounds_needed', 'passes_to'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const seeded = Array.from({ length: 20 }, () => random.shuffled(inOrder(random.int(4, 12))));
    const small = [[1], [2], [1, 1, 1], [2, 2], [1, 3], [2, 4], [4, 6], [6, 4], [3, 1, 2, 5]];
    return [SMALL_PARTY, ...small.map((lengths) => party(...lengths)), BIG_PARTY, ...seeded];
  },
  args: (passesTo) => [passesTo],
  judge(passesTo, returned) {
    const answer = asRounds(returned);
    if (!answer) {
      return wrong('shape', 'Return the number of rounds: a whole number, 1 or more.');
    }
    const rounds = roundsNeeded(passesTo);
    if (answer === rounds) return right('That is when the game ends.');
    for (const guest of passesTo.keys()) {
      const path = cycleFrom(passesTo, guest);
      const holder = path[answer % path.length];
      if (holder === guest) continue;
      return wrong(
        'too-soon',
        `After ${count(answer, 'round')}, the gift of guest ${guest} is with guest ${holder}.`,
      );
    }
    return wrong(
      'too-late',
      `Everyone has their own gift after round ${formatNumber(answer)}, but the game already ended after round ${formatNumber(rounds)}.`,
    );
  },
  modelAnswer: roundsNeeded,
  shrink: (passesTo) =>
    passesTo.length > 1 ? passesTo.map((_, gone) => without(passesTo, gone)) : [],
  growth: { things: 'guests', input: (size) => party(size) },
};
