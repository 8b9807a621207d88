/** The class of a table's cell. `full` is the least share that counts as done well. */
export function shadeOf(share: number | undefined, full = 1): string | undefined {
  if (share === undefined) return undefined;
  return share >= full ? 'full' : share < 0.5 ? 'low' : 'part';
}
