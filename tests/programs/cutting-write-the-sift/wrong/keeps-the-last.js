// Leaves the last number in twice.
function removeSmallest(heap) {
  heap[0] = heap[heap.length - 1];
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
