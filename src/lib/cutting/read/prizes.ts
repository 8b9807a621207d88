import { explain, InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';
import { whyNotDrawn } from '../level.ts';
import { LARGEST_PRIZE, type Prized } from '../prizes.ts';
import { plainCharacters, readNumber } from './number.ts';

const HEADER = /^\W*(start|from)\W+(end|to)\W+\w+\W*$/i;
const IGNORED = /^\s*(#|\/\/|```)|^[\s,;|:[\]-]*$/;

function readPrized(text: string): Prized {
  const cells =
    text.replace(/(\d)(-|\s+-\s+|\s*\.\.|\s+to\s)/g, '$1 ').match(/[^\s,;|()[\]"]+/g) ?? [];
  if (cells.length !== 3) {
    throw new InputError(
      `${quote(text.trim())} is not a start, an end and a prize, such as “3 7 5”.`,
    );
  }
  if (cells.some((cell) => !/^[+-]?\d+(\.\d+)?:?$/.test(cell))) {
    throw new InputError(
      `${quote(text.trim())} must be three whole numbers: the start, the end, then the prize.`,
    );
  }
  const prize = Number(cells[2]);
  if (!Number.isInteger(prize) || prize < 1 || prize > LARGEST_PRIZE) {
    throw new InputError(`In a figure, a prize is a whole number from 1 to ${LARGEST_PRIZE}.`);
  }
  const [start, end] = cells.slice(0, 2).map((cell) => readNumber(cell.replace(':', ''), false));
  if (end < start) throw new InputError(`This ends at ${end}, before its start at ${start}.`);
  return { start, end, prize };
}

/** One segment a line, for a figure: its start, its end and its prize. */
export function readPrizes(text: string): Prized[] {
  const lines = plainCharacters(cleanText(text))
    .replace(/\]\s*,\s*\[/g, '],\t[')
    .split('\n');
  const level = lines.flatMap((line, at) => {
    if (IGNORED.test(line) || HEADER.test(line)) return [];
    try {
      return line.replace(/\s#.*/, '').split('],\t[').map(readPrized);
    } catch (error) {
      throw new InputError(explain(error), at + 1);
    }
  });
  if (level.length === 0) throw new InputError('Write at least one segment, such as “3 7 5”.');
  const problem = whyNotDrawn(level);
  if (problem) throw new InputError(problem);
  return level;
}
