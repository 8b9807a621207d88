import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { formatNumber, quote } from '../../words.ts';

/** One number that a form asks for. `what` begins a sentence: "The number of cuts". */
export interface Wanted {
  readonly what: string;
  readonly min: number;
  readonly max: number;
}

export function checkWithin(number: number, { what, min, max }: Wanted): number {
  if (number >= min && number <= max) return number;
  throw new InputError(`${what} must be from ${formatNumber(min)} to ${formatNumber(max)}.`);
}

/** Reads `1000 683`, `1,000 683`, `1000, 683` or `[1000, 683]`. */
export function parseTwoNumbers(text: string, example: string): [number, number] {
  const words = cleanText(text)
    .normalize('NFKC')
    .split(/[\s;[\]()]+/)
    .flatMap((word) => (/^\d,\d{3},?$/.test(word) ? word.replace(/,/g, '') : word.split(',')))
    .filter(Boolean);
  const bad = words.find((word) => !/^-?\d+$/.test(word));
  if (bad) throw new InputError(`${quote(bad)} is not a whole number.`);
  if (words.length !== 2) {
    throw new InputError(`Type two whole numbers with a space between them, as in ${example}.`);
  }
  return [Number(words[0]), Number(words[1])];
}
