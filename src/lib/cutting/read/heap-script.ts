import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';
import type { HeapMove, HeapScript } from '../algorithms/use-heap.ts';
import { heapOf, LARGEST_IN_HEAP, MOST_HEAP_MOVES, MOST_IN_HEAP } from '../examples/heaps.ts';
import { plainCharacters } from './number.ts';

function readMove(word: string, line: number): HeapMove {
  if (word.toLowerCase() === 'take') return 'take';
  if (/^\d+$/.test(word) && Number(word) <= LARGEST_IN_HEAP) return Number(word);
  throw new InputError(
    `${quote(word)} is neither “take” nor a whole number from 0 to ${LARGEST_IN_HEAP}.`,
    line,
  );
}

/** Moves. If more lines follow a first line of numbers, those are in the heap from the start. */
export function readHeapScript(text: string): HeapScript {
  const lines = plainCharacters(cleanText(text))
    .split('\n')
    .map((line, at) =>
      (line.replace(/#.*/, '').match(/[^\s,;[\]"'“”]+/g) ?? []).map((word) =>
        readMove(word, at + 1),
      ),
    )
    .filter((words) => words.length > 0);
  if (lines.length === 0) throw new InputError('Write some moves, such as “8 3 5 take”.');
  const hasStart = lines.length > 1 && lines[0].length > 1 && !lines[0].includes('take');
  const numbers = hasStart ? (lines.shift() as number[]) : [];
  const moves = lines.flat();
  if (moves.length > MOST_HEAP_MOVES) {
    throw new InputError(`This figure shows at most ${MOST_HEAP_MOVES} moves.`);
  }
  let size = 0;
  for (const move of [...numbers, ...moves]) {
    size += move === 'take' ? -1 : 1;
    if (size > MOST_IN_HEAP) {
      throw new InputError(`This heap holds at most ${MOST_IN_HEAP} numbers at one time.`);
    }
  }
  return { numbers: heapOf(numbers), moves };
}
