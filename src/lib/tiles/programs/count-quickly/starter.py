# Returns the sorted row, and the number of inversions that it had.
def sort_and_count(row):
    # Sort each half, and count as you merge them.
    return row, 0


def count_inversions(row):
    return sort_and_count(row)[1]
