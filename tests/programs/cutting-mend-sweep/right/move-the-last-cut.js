function fewestCuts(segments) {
  const cuts = [];
  for (const { start, end } of segments.sort((a, b) => a.start - b.start)) {
    if (cuts.length > 0 && start <= cuts.at(-1)) cuts.push(Math.min(cuts.pop(), end));
    else cuts.push(end);
  }
  return cuts;
}
