function removeSmallest(heap) {
  const last = heap.pop();
  if (heap.length === 0) return heap;
  let at = 0;
  while (2 * at + 1 < heap.length) {
    const child = heap[2 * at + 2] < heap[2 * at + 1] ? 2 * at + 2 : 2 * at + 1;
    heap[at] = heap[child];
    at = child;
  }
  while (at > 0 && heap[(at - 1) >> 1] > last) {
    heap[at] = heap[(at - 1) >> 1];
    at = (at - 1) >> 1;
  }
  heap[at] = last;
  return heap;
}
