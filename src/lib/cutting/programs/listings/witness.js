export function findWitness(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const stars = [];
  for (const segment of sorted) {
    if (stars.length === 0 || segment.start > stars.at(-1).end) {
      stars.push(segment); // @star
    }
  }
  return stars; // @done
}
