import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { arrowsAlong, hasArrow, MAX_ARROWS, type Arrow, type ArrowGraph } from '../arrow-graph.ts';
import { FULL } from '../deck.ts';
import { readWord } from './parse-sequence.ts';

const ARROW = /[-–=]{1,2}>|→/g;
const MAX_LENGTH = 5000;

/** The patterns of one entry, each before the next. Only written arrows can join more than two. */
function readChain(entry: string, line: number): number[] {
  const words = entry.replace(ARROW, ' ').match(/[^\s,[\]()"'\u200b]+/g) ?? [];
  const chain = words.flatMap((word) => readWord(word, FULL, line));
  const written = entry.match(ARROW)?.length ?? 0;
  if (written > 0 && chain.length !== written + 1) {
    throw new InputError('An arrow needs one pattern on each side, as in 1 -> 3.', line);
  }
  if (written === 0 && chain.length > 2) {
    throw new InputError('Put each pair on a line of its own, or write 1 -> 3 -> 7.', line);
  }
  return chain;
}

/** Reads `1 3`, `1,3`, `1 -> 3 -> 7` or `[[1, 3], [3, 7]]`. A pattern with no arrow stands alone. */
export function parseArrows(text: string): ArrowGraph {
  const clean = cleanText(text);
  if (clean.length > MAX_LENGTH) {
    throw new InputError(`This is too long. A figure holds at most ${MAX_ARROWS} arrows.`);
  }
  const patterns = new Set<number>();
  const arrows: Arrow[] = [];
  for (const [index, whole] of clean.normalize('NFKC').split('\n').entries()) {
    const [line] = whole.split('#');
    for (const entry of line.split(line.match(ARROW) ? /[;,]/ : /[;\])]/)) {
      const chain = readChain(entry, index + 1);
      for (const pattern of chain) patterns.add(pattern);
      for (const [from, to] of arrowsAlong(chain)) {
        if (from === to) {
          throw new InputError(`Pattern ${from} cannot come before itself.`, index + 1);
        }
        if (!hasArrow(arrows, from, to)) arrows.push([from, to]);
      }
    }
  }
  if (patterns.size === 0) throw new InputError('Type at least one arrow, such as 1 -> 3.');
  if (arrows.length > MAX_ARROWS) {
    throw new InputError(`A figure holds at most ${MAX_ARROWS} arrows.`);
  }
  return { patterns: [...patterns], arrows };
}
