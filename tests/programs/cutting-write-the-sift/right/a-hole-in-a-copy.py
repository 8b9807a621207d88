def remove_smallest(heap):
    rest, last = heap[:-1], heap[-1]
    hole, child = 0, 1
    while child < len(rest):
        if child + 1 < len(rest) and rest[child + 1] <= rest[child]:
            child += 1
        if rest[child] >= last:
            break
        rest[hole] = rest[child]
        hole, child = child, 2 * child + 1
    if rest:
        rest[hole] = last
    return rest
