def remove_smallest(heap):
    # Move the last number to the top, then sift it down.
    return heap
