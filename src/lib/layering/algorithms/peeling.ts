import type { Steps } from '../../trace.ts';
import type { Deck } from '../deck.ts';
import type { Puzzle } from '../examples/levels.ts';
import { coveredBy } from '../picture.ts';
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
export const seenWhole = (deck: Deck, stack: Sequence): number[] =>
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
  for (const pattern of [...peeled].reverse()) {
    stack = [...stack, pattern];
    yield snapshot('lay', pattern);
  }
  return stack;
}
