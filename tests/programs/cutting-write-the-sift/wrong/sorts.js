// Makes a heap by sorting, which is too slow.
function removeSmallest(heap) {
  return heap.slice(1).sort((a, b) => a - b);
}
