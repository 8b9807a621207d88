import { count } from '../../words.ts';
import { tileName, type FindStep, type Tap } from '../algorithms/find-tile.ts';
import { childrenOf, deepest, type CallStep, type Part } from '../algorithms/share-out.ts';

export function narrateCall({ label, parts, running }: CallStep): string {
  const n = running.share;
  const [a, b] = childrenOf(parts, running).map(({ share }) => share);
  switch (label) {
    case 'call':
      return `A new call starts, with its own part and its own n, which is ${n}.`;
    case 'base':
      return 'One tile needs no cut. This is the base case: the call returns its part as it is.';
    case 'cut':
      return `The call for ${n} cuts its part once, for ${a} + ${b} tiles.`;
    case 'first':
      return `The call for ${n} asks for ${count(a, 'tile')} from its first part, and waits.`;
    case 'second':
      return `The call for ${n} has its first ${count(a, 'tile')}. It asks for ${b} from its second part, and waits again.`;
    case 'join':
      return running.depth > 0
        ? `The call for ${n} joins its two answers, and returns ${n} tiles to its caller.`
        : `The first call returns all ${n} tiles. There were ${parts.length} calls, but never more than ${deepest(parts) + 1} on the stack.`;
  }
}

export function narrateFind(
  { label, part, cut }: FindStep,
  parts: readonly Part[],
  tap: Tap,
): string {
  if (!cut) {
    return `Tile ${tileName(parts, part)}, after ${count(part.depth, 'question')}. The slowest tap on this board takes ${deepest(parts)}.`;
  }
  const isVertical = cut.kind === 'vertical';
  if (label === 'ask') {
    return isVertical
      ? `Question ${part.depth + 1}: is the tap left of the cut at x = ${cut.at}?`
      : `Question ${part.depth + 1}: is the tap above the cut at y = ${cut.at}?`;
  }
  const position = isVertical ? `x = ${tap.x}` : `y = ${tap.y}`;
  return label === 'first'
    ? `Yes, it is at ${position}. Search the first part, which has ${count(part.share, 'tile')}.`
    : `No, it is at ${position}. Search the second part, which has ${count(part.share, 'tile')}.`;
}

/** A tree in words, for someone who cannot see it. */
export function describeCalls(parts: readonly Part[], nameOf: (part: Part) => string): string {
  return parts
    .flatMap((part) => {
      const [a, b] = childrenOf(parts, part).map(nameOf);
      return a ? [`${nameOf(part)} calls ${a} and then ${b}.`] : [];
    })
    .join(' ');
}
