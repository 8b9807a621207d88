import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';

const PLAIN = /^[+-]?\d{1,15}$/;
const DECIMAL = /^([+-]?)(\d*)(?:[.,](\d*))?(?:e([+-]?\d{1,3}))?$/i;
const GROUPED = /^([+-]?[1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const ONE_MARK = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
/** A spreadsheet saves numbers from here up as 1.23457E+11, and the other digits are lost. */
const ROUNDED_FROM_EXPONENT = 11;

function plainCharacter(character: string): string {
  if (/[\u2010-\u2015\u2212\uFE63]/.test(character)) return '-';
  if (/[│┃║]/.test(character)) return '|';
  if (/\p{Cf}/u.test(character)) return '';
  return /[\p{Zs}\uFF01-\uFF5E…]/u.test(character) ? character.normalize('NFKC') : character;
}

/** Full-width digits, typographic dashes and unusual spaces become plain. Unseen marks go. */
export const plainCharacters = (text: string): string =>
  text.replace(/[\u00A0\u00AD\u2000-\u2212│┃║\u3000\uFE63\uFEFF-\uFF5E]/g, plainCharacter);

/** Also takes off the `'3` and `="3"` with which a spreadsheet keeps a number as text. */
export function unquoted(cell: string): string {
  return cell
    .trim()
    .replace(/^=?["'“”‘’]|["'“”‘’]$/g, '')
    .trim();
}

export function looksLikeNumber(cell: string): boolean {
  if (PLAIN.test(cell)) return true;
  const text = unquoted(cell);
  return /\d/.test(text) && (DECIMAL.test(text) || GROUPED.test(text));
}

/** Where commas part the cells, a comma inside a quoted number can only group its thousands. */
export function readNumber(cell: string, commasPartCells: boolean): number {
  if (PLAIN.test(cell)) return Number(cell) + 0;
  const text = unquoted(cell);
  if (!looksLikeNumber(cell)) {
    throw new InputError(
      `${quote(text)} is not a whole number, a time such as 9:30 or a date such as 2027-03-04.`,
    );
  }
  const mark = ONE_MARK.exec(text)?.[1];
  if (mark && !(mark === ',' && commasPartCells)) {
    throw new InputError(
      `${quote(text)} could be read two ways: as ${text.replace(mark, '')}, or as a fraction. Write whole numbers with digits alone.`,
    );
  }
  const grouped = GROUPED.exec(text);
  const decimal = grouped ? `${grouped[1].replaceAll(grouped[2], '')}.${grouped[3] ?? ''}` : text;
  const [, , whole, decimals = '', power = '0'] = DECIMAL.exec(decimal) ?? [];
  const exponent = Number(power);
  if (/[1-9]/.test((whole + decimals).slice(Math.max(0, whole.length + exponent)))) {
    throw new InputError(`${quote(text)} is a fraction. Starts and ends are whole numbers.`);
  }
  if (decimals && exponent >= ROUNDED_FROM_EXPONENT && exponent > decimals.length) {
    throw new InputError(`${quote(text)} may have been rounded. Write all of its digits.`);
  }
  const value = Number(decimal.replace(',', '.'));
  if (!Number.isSafeInteger(value)) {
    throw new InputError(`${quote(text)} is too large. The limit is ±9,007,199,254,740,991.`);
  }
  return value + 0;
}
