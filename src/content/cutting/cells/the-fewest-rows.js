// %% which-order
const key = (segment) => segment.end - segment.start;
const touch = (a, b) => a.start <= b.end && b.start <= a.end;

function myRows(segments) {
  const rows = segments.map(() => null);
  const order = [...segments.keys()];
  order.sort((a, b) => key(segments[a]) - key(segments[b]));
  for (const i of order) {
    const taken = rows.filter((row, j) => touch(segments[i], segments[j]));
    rows[i] = 0;
    while (taken.includes(rows[i])) rows[i] += 1;
  }
  return rows;
}

breakMyRule(myRows, 'fewest-rows');
