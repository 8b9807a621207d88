// Fails on a heap of one number.
function removeSmallest(heap) {
  heap[0] = heap.pop();
  let at = 0;
  while (2 * at + 1 < heap.length) {
    let child = 2 * at + 1;
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child += 1;
    if (heap[at] <= heap[child]) break;
    [heap[at], heap[child]] = [heap[child], heap[at]];
    at = child;
  }
  return heap;
}
