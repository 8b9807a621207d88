def count_inversions(row):
    if len(row) < 2:
        return 0
    left, right = row[: len(row) // 2], row[len(row) // 2 :]
    count = count_inversions(left) + count_inversions(right)
    left.sort()
    i = 0
    for strip in sorted(right):
        while i < len(left) and left[i] <= strip:
            i += 1
        count += len(left) - i
    return count
