import { right, wrong, type CodeExercise, type Verdict } from '../../../exercise/types.ts';
import { count } from '../../../words.ts';
import { cutsNeeded, fewestCuts } from '../../algorithms/fewest-cuts.ts';
import type { Level } from '../../level.ts';
import { names } from '../../narrate/phrases.ts';
import { uncut } from '../../segment.ts';
import { ADDED_CASES, levelOfPairs, programCases, smallerLevels } from './program-cases.ts';

export function judgeCuts(level: Level, answer: unknown): Verdict {
  if (!Array.isArray(answer) || !answer.every(Number.isInteger)) {
    return wrong('not-cuts', 'The answer must be a list of whole numbers, such as [5, 12].');
  }
  const missed = uncut(level, answer);
  if (missed.length > 0) return wrong('misses', `No cut hits ${names(missed)}.`);
  const needed = cutsNeeded(level);
  return answer.length > needed
    ? wrong('too-many', `That is ${count(answer.length, 'cut')}, where ${needed} would do.`)
    : right(`Every segment is hit, with the fewest cuts: ${needed}.`);
}

/** What the exercises whose programs answer with cuts have in common. */
export const cutsProgram = {
  kind: 'code',
  functionName: 'fewestCuts',
  mistakes: {
    'not-cuts': 'Did not return a list of whole numbers',
    misses: 'Left a segment uncut',
    'too-many': 'Used more cuts than needed',
  },
  cases: programCases,
  addedCases: ADDED_CASES,
  args: (level) => [level],
  judge: judgeCuts,
  modelAnswer: (level) => fewestCuts(level).cuts,
  async wentWrong(level, reader, source) {
    const { cutsWentWrong } = await import('../../follow/went-wrong.ts');
    return cutsWentWrong(level, reader, source);
  },
  shrink: smallerLevels,
  growth: { things: 'segments', input: levelOfPairs },
} satisfies Partial<CodeExercise<Level>>;
