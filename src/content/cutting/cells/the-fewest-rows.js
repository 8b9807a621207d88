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

// %% count-the-swaps
const size = 500;
const heap = [];

function add(number) {
  let [at, swaps] = [heap.length, 0];
  heap.push(number);
  while (at > 0) {
    const parent = Math.floor((at - 1) / 2);
    if (heap[parent] <= heap[at]) break;
    [heap[at], heap[parent]] = [heap[parent], heap[at]];
    at = parent;
    swaps += 1;
  }
  return swaps;
}

const climbs = Array.from({ length: size }, (_, i) => add(size - i));
print('Swaps in the longest climb:', Math.max(...climbs));
