def count_inversions(row):
    seen = [0] * (len(row) + 2)
    count = 0
    for strip in reversed(row):
        k = strip - 1
        while k > 0:
            count += seen[k]
            k -= k & -k
        k = strip
        while k < len(seen):
            seen[k] += 1
            k += k & -k
    return count
