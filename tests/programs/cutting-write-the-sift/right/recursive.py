def remove_smallest(heap):
    last = heap.pop()
    if heap:
        heap[0] = last
    sink(heap, 0)
    return heap


def sink(heap, at):
    least = at
    for child in (2 * at + 1, 2 * at + 2):
        if child < len(heap) and heap[child] < heap[least]:
            least = child
    if least != at:
        heap[at], heap[least] = heap[least], heap[at]
        sink(heap, least)
