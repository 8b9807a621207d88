# Moves every number one place along.
def remove_smallest(heap):
    heap.pop(0)
    return heap
