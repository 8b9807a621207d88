def remove_smallest(heap):
    last = heap.pop()
    if not heap:
        return heap
    at = 0
    while 2 * at + 1 < len(heap):
        children = range(2 * at + 1, min(2 * at + 3, len(heap)))
        child = min(children, key=lambda place: heap[place])
        heap[at] = heap[child]
        at = child
    while at > 0 and heap[(at - 1) // 2] > last:
        heap[at] = heap[(at - 1) // 2]
        at = (at - 1) // 2
    heap[at] = last
    return heap
