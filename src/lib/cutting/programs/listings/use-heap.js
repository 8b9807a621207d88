export function useHeap(heap, moves) {
  for (const move of moves) {
    if (move === 'take') take(heap);
    else add(heap, move); // @begin
  }
  return heap;
}

function add(heap, number) {
  heap.push(number); // @add
  let at = heap.length - 1;
  while (at > 0) {
    const parent = Math.floor((at - 1) / 2);
    if (heap[parent] <= heap[at]) break; // @stop-up
    [heap[at], heap[parent]] = [heap[parent], heap[at]]; // @up
    at = parent;
  }
}

function take(heap) {
  const smallest = heap[0]; // @take
  heap[0] = heap[heap.length - 1]; // @fill
  heap.pop();
  let at = 0;
  while (2 * at + 1 < heap.length) {
    let child = 2 * at + 1;
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child += 1;
    if (heap[at] <= heap[child]) break; // @stop-down
    [heap[at], heap[child]] = [heap[child], heap[at]]; // @down
    at = child;
  }
  return smallest;
}
