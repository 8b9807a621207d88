def merge_sort(row):
    if len(row) <= 1:
        return row
    middle = len(row) // 2  # @split
    left = merge_sort(row[:middle])
    right = merge_sort(row[middle:])
    merged = []  # @merge
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])  # @left
            i += 1
        else:
            merged.append(right[j])  # @right
            j += 1
    merged += left[i:] + right[j:]  # @rest
    return merged  # @done
