def use_heap(heap, moves):  # @begin
    for move in moves:
        if move == "take":
            take(heap)
        else:
            add(heap, move)
    return heap


def add(heap, number):
    heap.append(number)  # @add
    at = len(heap) - 1
    while at > 0:
        parent = (at - 1) // 2
        if heap[parent] <= heap[at]:  # @stop-up
            break
        heap[at], heap[parent] = heap[parent], heap[at]  # @up
        at = parent


def take(heap):
    smallest = heap[0]  # @take
    heap[0] = heap[-1]  # @fill
    heap.pop()
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[at] <= heap[child]:  # @stop-down
            break
        heap[at], heap[child] = heap[child], heap[at]  # @down
        at = child
    return smallest
