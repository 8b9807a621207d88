function bestTotal(segments) {
  segments.sort((a, b) => a.start - b.start);
  const totals = [];
  for (const s of segments) {
    totals.push(s.prize + Math.max(0, ...totals.filter((_, j) => segments[j].end < s.start)));
  }
  return Math.max(0, ...totals);
}
