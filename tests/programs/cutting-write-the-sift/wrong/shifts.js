// Moves every number one place along.
function removeSmallest(heap) {
  heap.shift();
  return heap;
}
