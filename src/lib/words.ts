/** 12345 → "12,345". */
export function formatNumber(value: number, decimals = 0): string {
  const [whole, fraction] = value.toFixed(decimals).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return fraction ? `${grouped}.${fraction}` : grouped;
}

/** 0.786 → "79%", or "78.6%" with one decimal. */
export function percent(share: number, decimals = 0): string {
  return `${formatNumber(share * 100, decimals)}%`;
}

/** "1 cut", "3 cuts". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

/** "a, b and c". */
export function list(items: readonly (string | number)[], lastJoin = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${lastJoin} ${items.at(-1)}`;
}

/** Someone's text inside a message, cut short if it is long. */
export function quote(text: string, limit = 40): string {
  return `“${text.length > limit ? `${text.slice(0, limit)}…` : text}”`;
}
