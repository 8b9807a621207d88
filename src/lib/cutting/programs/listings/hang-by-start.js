export function fewestRows(segments) {
  const order = [...segments.keys()];
  order.sort((a, b) => segments[a].start - segments[b].start); // @sort
  const rows = segments.map(() => null);
  const heap = [];
  for (const i of order) {
    const { start, end } = segments[i];
    const isFree = heap.length > 0 && heap[0].end < start; // @look
    if (isFree) {
      rows[i] = heap[0].row; // @reuse
      siftDown(heap, { end, row: rows[i] }); // @down
    } else {
      rows[i] = heap.length; // @open
      siftUp(heap, { end, row: rows[i] }); // @up
    }
  }
  return { count: heap.length, rows }; // @done
}

function goesFirst(a, b) {
  return a.end === b.end ? a.row < b.row : a.end < b.end;
}

function siftUp(heap, item) {
  let at = heap.length;
  heap.push(item);
  while (at > 0) {
    const parent = Math.floor((at - 1) / 2);
    if (goesFirst(heap[parent], item)) break;
    [heap[at], heap[parent]] = [heap[parent], heap[at]];
    at = parent;
  }
}

function siftDown(heap, item) {
  let at = 0;
  heap[0] = item;
  while (2 * at + 1 < heap.length) {
    let child = 2 * at + 1;
    if (child + 1 < heap.length && goesFirst(heap[child + 1], heap[child])) child += 1;
    if (goesFirst(item, heap[child])) break;
    [heap[at], heap[child]] = [heap[child], heap[at]];
    at = child;
  }
}
