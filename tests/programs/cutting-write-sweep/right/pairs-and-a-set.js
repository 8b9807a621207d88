function fewestCuts(segments) {
  const pairs = segments.map((s) => [s.start, s.end]).sort((a, b) => a[1] - b[1]);
  const chosen = new Set();
  pairs.forEach(([lo, hi]) => {
    if (![...chosen].some((c) => lo <= c && c <= hi)) chosen.add(hi);
  });
  return chosen;
}
