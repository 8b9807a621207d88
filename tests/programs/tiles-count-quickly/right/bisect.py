from bisect import bisect_right


def count_inversions(row):
    seen = []
    count = 0
    for strip in row:
        at = bisect_right(seen, strip)
        count += len(seen) - at
        seen.insert(at, strip)
    return count
