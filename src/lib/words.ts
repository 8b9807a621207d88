// Fixed, so that the server and every browser write the same sentence.
const LOCALE = 'en-GB';

// Making a format costs far more than using one, so each is made once.
const numberFormats: Intl.NumberFormat[] = [];
const listFormats: Partial<Record<LastJoin, Intl.ListFormat>> = {};

export type LastJoin = 'and' | 'or';

/** 12345 → "12,345". */
export function formatNumber(value: number, decimals = 0): string {
  numberFormats[decimals] ??= new Intl.NumberFormat(LOCALE, { minimumFractionDigits: decimals });
  // Intl rounds 0.15 up and toFixed rounds it down. Marks have always been rounded by toFixed.
  return numberFormats[decimals].format(Number(value.toFixed(decimals)));
}

/** 0.786 → "79%", or "78.6%" with one decimal. */
export function percent(share: number, decimals = 0): string {
  return `${formatNumber(share * 100, decimals)}%`;
}

/** "1 cut", "3 cuts". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ');

/** 4 → "four", but 14 → "14". */
export const spellOut = (amount: number): string => SMALL_NUMBERS[amount] ?? formatNumber(amount);

/** "a, b and c". */
export function list(items: readonly (string | number)[], lastJoin: LastJoin = 'and'): string {
  const type = lastJoin === 'and' ? 'conjunction' : 'disjunction';
  return (listFormats[lastJoin] ??= new Intl.ListFormat(LOCALE, { type })).format(
    items.map(String),
  );
}

/** Someone's text inside a message, cut short if it is long. */
export function quote(text: string, limit = 40): string {
  return `“${text.length > limit ? `${text.slice(0, limit)}…` : text}”`;
}
