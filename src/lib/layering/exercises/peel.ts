import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { allShow, deal } from '../examples/deal.ts';
import { FULL, tableOf } from '../deck.ts';
import { coveredBy } from '../picture.ts';
import { patternSchema } from '../schemas.ts';
import { harmlessGaps } from '../algorithms/swaps.ts';
import type { Sequence } from '../table.ts';
import { name } from './shared/clear-pairs.ts';

export const remaining = (stack: Sequence, done: Sequence): Sequence =>
  stack.filter((pattern) => !done.includes(pattern));

export const peel: StepExercise<Sequence, number> = {
  id: 'layering-peel',
  kind: 'perform',
  title: 'Peel the picture',
  mistakes: {
    covered: 'Lifted a pattern that lies under another',
    absent: 'Picked a pattern that is not in the stack',
  },
  move: patternSchema,
  generate: (seed) =>
    deal(
      FULL,
      5,
      createRandom(seed),
      (dealt) => harmlessGaps(dealt, tableOf(FULL)).length > 0 && allShow(FULL, dealt),
    ),
  prompt: () =>
    'Take this picture apart from the top, until one pattern is left. You may lift a pattern only when nothing lies on it.',
  question: (_stack, done) => `Which pattern can come off ${done.length ? 'next' : 'first'}?`,
  candidates: remaining,
  judge(stack, done, pattern) {
    const left = remaining(stack, done);
    if (!left.includes(pattern)) return wrong('absent', `${name(pattern)} is not in the stack.`);
    const covers = coveredBy(FULL, left, pattern).map(name);
    if (covers.length > 0)
      return wrong('covered', `Part of ${name(pattern)} lies under ${list(covers)}.`);
    const others = left.filter(
      (other) => other !== pattern && coveredBy(FULL, left, other).length === 0,
    );
    const aside =
      others.length > 0 ? ` ${list(others.map(name), 'or')} would have worked too.` : '';
    return right(`Nothing lay on ${name(pattern)}.${aside}`);
  },
  modelMove: (stack, done) => remaining(stack, done).slice(1).at(-1),
  describe: (_stack, _done, pattern) => `Lift ${name(pattern)}`,
  hints(stack, done) {
    const left = remaining(stack, done);
    const suspects = [left[0], left[left.length - 1]].sort((a, b) => a - b).map(name);
    return [
      'Compare each pattern with the picture. Which one can you see whole, with no piece missing?',
      `Look closely at ${list(suspects)}.`,
    ];
  },
};
