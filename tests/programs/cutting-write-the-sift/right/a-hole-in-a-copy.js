function removeSmallest(heap) {
  const rest = heap.slice(0, -1);
  const last = heap[heap.length - 1];
  let hole = 0;
  for (let child = 1; child < rest.length; child = 2 * hole + 1) {
    if (rest[child + 1] <= rest[child]) child++;
    if (rest[child] >= last) break;
    rest[hole] = rest[child];
    hole = child;
  }
  if (rest.length > 0) rest[hole] = last;
  return rest;
}
