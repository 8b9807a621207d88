import { list } from '../../words.ts';
import { seenWhole, type PeelStep } from '../algorithms/peeling.ts';
import { showSequence } from '../algorithms/steps.ts';
import { nameOf, type Deck } from '../deck.ts';

export function narratePeel(deck: Deck, { label, pattern, stack, peeled }: PeelStep): string {
  if (label === 'start') return 'Read the picture from the top. Which pattern can you see whole?';
  const name = nameOf(deck, pattern);
  if (label === 'find') {
    const others = seenWhole(deck, stack)
      .slice(1)
      .map((other) => nameOf(deck, other));
    const aside = others.length > 0 ? ` ${list(others, 'or')} would work too.` : '';
    return `${name} can be seen whole, so nothing lies on it.${aside}`;
  }
  if (label === 'peel') {
    return stack.length > 0
      ? `Lift ${name}. The part that it covered now matches anything.`
      : `Lift ${name}, and nothing is left. Now put them down in reverse.`;
  }
  if (stack.length === peeled.length) {
    return `${name} goes on top, and the pictures match. Pick ${showSequence(stack)} to win.`;
  }
  return stack.length === 1
    ? `${name} came off last, so it goes down first.`
    : `${name} goes down next.`;
}
