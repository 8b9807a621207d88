import { findBooking } from './booking.ts';
import { delimitersOf, splitCells } from './cells.ts';
import { looksLikeNumber } from './number.ts';
import { bareLine, isPair } from './pair.ts';

const WORD = /\p{L}{2}|\p{Lo}/u;
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|NaN|null|-?Infinity)$/i;
const PAIR_THEN_MORE = /^[[(]?[+-]?\d+(?:\.\d+)?(?: ?(?:to|\.\.|-) ?|[ ,;\t]+)[+-]?\d+(?![\d-])/i;
const WORDS_THEN_PAIR = /^\D+\d+(?: |,| ?(?:to|\.\.|-) ?|\D+[=:] ?)[+-]?\d+$/i;
const PAIR_WITH_UNITS = /^[+-]?\d+ ?(\p{L}+)[ ,-]+\d+ ?\1$/u;
const YEAR = /\b(?:19|20)\d\d\b/;
const SCHOOL_YEAR = /^(?:19|20)\d\d-\d+ \p{L}/u;
const DAY_AND_MONTH = /^\d{1,2}-\p{L}{3}$|^\p{L}{3}-\d{1,2}$/u;

/** A mistyped first segment must get its message, and not be passed over as a title. */
export function isTitle(line: string): boolean {
  if (findBooking(line)) return false;
  const text = bareLine(line);
  if (!/\d/.test(text)) return /\p{L}/u.test(text) || !/[?\p{N}]/u.test(text);
  if (!WORD.test(text) || isPair(text) || PAIR_WITH_UNITS.test(text) || DAY_AND_MONTH.test(text))
    return false;
  if (WORDS_THEN_PAIR.test(text) && !YEAR.test(text)) return false;
  if (PAIR_THEN_MORE.test(text) && !SCHOOL_YEAR.test(text)) return false;
  const [delimiter] = delimitersOf(text);
  const cells = splitCells(text, delimiter);
  if (delimiter === ' ')
    return !(cells.length === 2 && cells.some((cell) => NUMBER_WORD.test(cell)));
  // In “Bookings for March 3, 2024” the comma parts no cells, and the last number is no end.
  const isSentence = delimiter === ',' && /^\p{L}[^,]* [^,]*, /u.test(text);
  return !cells.slice(isSentence ? -2 : 0, isSentence ? -1 : undefined).some(looksLikeNumber);
}
