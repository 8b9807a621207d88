function fewestCuts(segments) {
  if (segments.length === 0) return [];
  const first = segments.reduce((a, b) => (b.end < a.end ? b : a));
  return [first.end, ...fewestCuts(segments.filter(({ start }) => start > first.end))];
}
