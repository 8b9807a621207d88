/** JSON with every object's keys in order, so that equal values give equal text. */
export function canonicalText(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) =>
    typeof part === 'object' && part && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The distinct items that no other includes. The same set, whichever device's items come first. */
export function newestVersions<T>(items: readonly T[], includes: (a: T, b: T) => boolean): T[] {
  const byText = new Map(items.map((item) => [canonicalText(item), item]));
  const distinct = [...byText].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
  return distinct.filter(
    (item) => !distinct.some((other) => includes(other, item) && !includes(item, other)),
  );
}
