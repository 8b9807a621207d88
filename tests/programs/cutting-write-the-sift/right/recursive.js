function removeSmallest(heap) {
  const last = heap.pop();
  if (heap.length > 0) heap[0] = last;
  sink(heap, 0);
  return heap;
}

function sink(heap, at) {
  let least = at;
  for (const child of [2 * at + 1, 2 * at + 2]) {
    if (child < heap.length && heap[child] < heap[least]) least = child;
  }
  if (least === at) return;
  [heap[at], heap[least]] = [heap[least], heap[at]];
  sink(heap, least);
}
