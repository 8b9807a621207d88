# Counts the strips that have already left the left half.
def sort_and_count(row):
    if len(row) <= 1:
        return row, 0
    middle = len(row) // 2
    left, in_left = sort_and_count(row[:middle])
    right, in_right = sort_and_count(row[middle:])
    merged = []
    count = in_left + in_right
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
            count += len(left)
    return merged + left[i:] + right[j:], count


def count_inversions(row):
    return sort_and_count(row)[1]
