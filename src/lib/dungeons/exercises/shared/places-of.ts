/** For each wanted kind, the place of one item of that kind, each used once. Undefined if too few. */
export function placesOf<Kind>(
  wanted: readonly Kind[],
  kinds: readonly Kind[],
): number[] | undefined {
  const places: number[] = [];
  for (const kind of wanted) {
    const place = kinds.findIndex((each, at) => each === kind && !places.includes(at));
    if (place < 0) return undefined;
    places.push(place);
  }
  return places;
}
