def insertion_sort(strips):
    row = list(strips)
    swaps = 0  # @start
    for start in range(1, len(row)):
        at = start  # @take
        while at > 0 and row[at - 1] > row[at]:
            row[at - 1], row[at] = row[at], row[at - 1]  # @swap
            swaps += 1
            at -= 1
    return swaps  # @done
