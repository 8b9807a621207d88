// Greedy: the earliest end first.
function bestTotal(segments) {
  const kept = [];
  for (const s of segments.sort((a, b) => a.end - b.end)) {
    if (kept.every((k) => k.end < s.start || s.end < k.start)) kept.push(s);
  }
  return kept.reduce((total, s) => total + s.prize, 0);
}
