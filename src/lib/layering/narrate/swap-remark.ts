import { nameOf, tableOf } from '../deck.ts';
import { samePicture } from '../picture.ts';
import type { Pair } from '../schemas.ts';
import { sameSequence, showSequence } from '../algorithms/steps.ts';
import { trackedItems } from '../algorithms/swaps.ts';
import { overlap } from '../table.ts';

/** Two patterns that overlap, and that lie one way round in one stack and the other in the other. */
function turnedPair({ deck, stacks }: Pair): number[] | undefined {
  const [before, after] = stacks.map(trackedItems);
  const places = new Map(after.map(({ key, at }) => [key, at]));
  const items = before.map((item) => ({ ...item, now: places.get(item.key) ?? item.at }));
  for (const low of items) {
    const high = items.find(
      ({ pattern, at, now }) =>
        at > low.at && now < low.now && overlap(tableOf(deck), low.pattern, pattern),
    );
    if (high) return [low.pattern, high.pattern];
  }
  return undefined;
}

/** What the reader's swaps have done to the first stack. */
export function remarkOnSwaps(pair: Pair): { text: string; harmless?: boolean } {
  const [start, now] = pair.stacks;
  if (sameSequence(start, now)) {
    return {
      text: 'Pick the arrows between two neighbours to swap them. Will the picture change?',
    };
  }
  const opening = `The sequence is now ${showSequence(now)}`;
  if (!samePicture(pair.deck, start, now)) {
    return { text: `${opening}. The outlined parts have a different pattern on top.` };
  }
  const turned = turnedPair(pair);
  if (!turned) return { text: `${opening}, and the picture is just as it was.`, harmless: true };
  const names = turned.map((pattern) => nameOf(pair.deck, pattern)).join(' and ');
  return {
    text: `${names} have changed places. They overlap, but it is covered, so no change shows.`,
  };
}
