def count_inversions(row):
    return sort_and_count(row)[1]


def sort_and_count(row):
    if len(row) <= 1:
        return row, 0
    middle = len(row) // 2
    left, in_left = sort_and_count(row[:middle])
    right, in_right = sort_and_count(row[middle:])
    merged = []
    i = 0
    # Arrange from here.
    count = in_left + in_right
    # Not: count = 0
    for strip in right:
        while i < len(left) and left[i] <= strip:
            # Not: while i < len(left) and left[i] < strip:
            merged.append(left[i])
            i += 1
        merged.append(strip)
        count += len(left) - i
        # Not: count += 1
    return merged + left[i:], count
