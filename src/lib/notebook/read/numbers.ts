export type Decimal = '.' | ',';

export const DECIMALS: readonly Decimal[] = ['.', ','];

const FORMS: Readonly<Record<Decimal, RegExp>> = {
  '.': /^(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|(?=\.\d))(?:\.\d+)?(?:e[+-]?\d+)?$/i,
  ',': /^(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i,
};

/** Undefined for anything that would not come back as it was written, such as 007 or a long id. */
export function readNumber(cell: string, decimal: Decimal): number | undefined {
  // Accounts write a negative number as (3) or 3-.
  const signed = cell.normalize('NFKC').replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  const digits = signed.replace(/^[+−-]/, '');
  if (!FORMS[decimal].test(digits)) return undefined;
  const bare = digits.replace(decimal === '.' ? /[,\s'’]/g : /[.\s'’]/g, '').replace(',', '.');
  const size = Number(bare);
  if (!Number.isFinite(size) || (/^\d+$/.test(bare) && !Number.isSafeInteger(size)))
    return undefined;
  return /^[−-]/.test(signed) ? 0 - size : size;
}

export const isNumeral = (cell: string): boolean =>
  DECIMALS.some((decimal) => readNumber(cell, decimal) !== undefined);

/** What spreadsheets and statistics programs write where a number is missing. */
export const isBlank = (cell: string): boolean =>
  /^(|[-–—]|#?n\/?a|#[a-z/0]+[!?]|nan|null|none)$/i.test(cell);
