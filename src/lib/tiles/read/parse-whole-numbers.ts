import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';

/** Whole numbers with spaces, commas, semicolons, brackets or × between them. */
export function parseWholeNumbers(text: string, most: number, tooMany: string): number[] {
  const numbers: number[] = [];
  const words = cleanText(text).replace(/(\d\s?)[x*](?=\s?\d)/gi, '$1 ');
  for (const [word] of words.matchAll(/[^\s,;，、[\]()×]{1,50}/gu)) {
    const digits = word.normalize('NFKC');
    if (!/^\d{1,9}$/.test(digits)) {
      throw new InputError(`Expected a whole number such as 3, but found ${quote(word)}.`);
    }
    if (numbers.push(Number(digits)) > most) throw new InputError(tooMany);
  }
  return numbers;
}
