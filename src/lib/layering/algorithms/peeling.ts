import type { Steps } from '../../trace.ts';
import { list } from '../../words.ts';
import { nameOf, type Deck } from '../deck.ts';
import type { Puzzle } from '../examples/levels.ts';
import { coveredBy } from '../picture.ts';
import { showSequence } from './steps.ts';
import type { Sequence } from '../table.ts';

export interface PeelStep {
  readonly label: 'start' | 'find' | 'peel' | 'lay';
  /** The pattern just found, peeled or laid down. */
  readonly pattern: number;
  /** What is left of the picture, or what has been laid down again. */
  readonly stack: Sequence;
  readonly peeled: Sequence;
}

/** The patterns that nothing lies on, by number, so as not to give the target's order away. */
const seenWhole = (deck: Deck, stack: Sequence): number[] =>
  stack.filter((pattern) => coveredBy(deck, stack, pattern).length === 0).sort((a, b) => a - b);

export function* solve({ deck, target }: Puzzle): Steps<PeelStep, Sequence> {
  let stack = target;
  let peeled: Sequence = [];
  const snapshot = (label: PeelStep['label'], pattern = -1): PeelStep => ({
    label,
    pattern,
    stack,
    peeled,
  });
  yield snapshot('start');
  while (stack.length > 0) {
    const [whole] = seenWhole(deck, stack);
    yield snapshot('find', whole);
    stack = stack.filter((p) => p !== whole);
    peeled = [...peeled, whole];
    yield snapshot('peel', whole);
  }
  for (const pattern of peeled.toReversed()) {
    stack = [...stack, pattern];
    yield snapshot('lay', pattern);
  }
  return stack;
}

export function narratePeel(deck: Deck, { label, pattern, stack, peeled }: PeelStep): string {
  if (label === 'start') return 'Read the picture from the top. Which pattern can you see whole?';
  const name = nameOf(deck, pattern);
  if (label === 'find') {
    const others = seenWhole(deck, stack)
      .slice(1)
      .map((other) => nameOf(deck, other));
    const aside = others.length > 0 ? ` ${list(others, 'or')} would do too.` : '';
    return `${name} can be seen whole, so nothing lies on it.${aside}`;
  }
  if (label === 'peel') {
    return stack.length > 0
      ? `Peel off ${name}. What is left is a smaller puzzle.`
      : `Peel off ${name}, and nothing is left. Now lay them down in reverse.`;
  }
  if (stack.length === peeled.length) {
    return `${name} goes on top, and the pictures match. Pick ${showSequence(stack)} to win.`;
  }
  return stack.length === 1
    ? `${name} came off last, so it goes down first.`
    : `${name} goes down next.`;
}
