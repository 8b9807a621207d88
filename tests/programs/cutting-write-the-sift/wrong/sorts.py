# Makes a heap by sorting, which is too slow.
def remove_smallest(heap):
    return sorted(heap[1:])
