function bestTotal(segments) {
  segments.sort((a, b) => a.end - b.end);
  const table = [];
  for (let i = 0; i < segments.length; i++) {
    let j = i - 1;
    while (j >= 0 && segments[j].end >= segments[i].start) j--;
    table[i] = Math.max(table[i - 1] ?? 0, segments[i].prize + (table[j] ?? 0));
  }
  return table[table.length - 1] ?? 0;
}
