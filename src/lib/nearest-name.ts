export function editDistance(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 0; i < one.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < other.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + Number(one[i] !== other[j])));
    }
    above = row;
  }
  return above[other.length];
}

/** The name that was probably meant, if one is close. Case and `_` do not count. */
export function nearestName(wrong: string, names: readonly string[]): string | undefined {
  const simple = (name: string): string => name.slice(0, 40).toLowerCase().replaceAll('_', '');
  const target = simple(wrong);
  let nearest: string | undefined;
  let least = Math.floor(target.length / 4) + 1;
  for (const name of names) {
    const distance = editDistance(target, simple(name));
    if (distance < least) [nearest, least] = [name, distance];
  }
  return nearest;
}
