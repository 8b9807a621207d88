import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function readWord(word: string, patterns: number, line: number): number[] {
  const isNumber = /^\d+$/.test(word);
  const found = isNumber ? [Number(word)] : [...word.toLowerCase()].map((c) => LETTERS.indexOf(c));
  if (found.every((pattern) => pattern >= 0 && pattern < patterns)) return found;
  const choices = `Use 0 to ${patterns - 1}, or the letters a to ${LETTERS[patterns - 1]}`;
  const advice = isNumber && word.length > 1 ? ', with a space between numbers' : '';
  throw new InputError(`There is no pattern ${quote(word)}. ${choices}${advice}.`, line);
}

function readLines(text: string, patterns: number, maxLength: number): number[][] {
  const lines: number[][] = [];
  let [line, lastLine, total] = [1, 0, 0];
  for (const [word] of cleanText(text).matchAll(/\n|[^\s,;[\]()"'\u200b]+/g)) {
    if (word === '\n') {
      line++;
      continue;
    }
    const found = readWord(word.slice(0, maxLength + 50).normalize('NFKC'), patterns, line);
    if (line !== lastLine) lines.push([]);
    lastLine = line;
    lines[lines.length - 1].push(...found);
    total += found.length;
    if (total > 2 * maxLength) throw tooLong(maxLength);
  }
  return lines;
}

const tooLong = (maxLength: number): InputError =>
  new InputError(`A sequence here can hold at most ${maxLength} patterns.`);

/** Reads `1 2 1`, `1,2,1`, `[1, 2, 1]` or `bcb`, for a deck with so many patterns. */
export function parseSequence(text: string, patterns: number, maxLength: number): number[] {
  const sequence = readLines(text, patterns, maxLength).flat();
  if (sequence.length === 0) throw new InputError('Type at least one pattern.');
  if (sequence.length > maxLength) throw tooLong(maxLength);
  return sequence;
}

/** Reads two sequences, one a line. */
export function parsePair(text: string, patterns: number, maxLength: number): [number[], number[]] {
  const lines = readLines(text, patterns, maxLength);
  if (lines.some((line) => line.length > maxLength)) throw tooLong(maxLength);
  if (lines.length !== 2) {
    throw new InputError(`Type two sequences, one on each line. This has ${lines.length}.`);
  }
  return [lines[0], lines[1]];
}
