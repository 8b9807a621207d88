def layer_by_falling(sequence, table):
    heights = []
    for i, p in enumerate(sequence):
        under = [heights[j] for j in range(i) if sequence[j] not in table[p]]
        heights.append(max(under, default=-1) + 1)
    result = [[] for _ in range(max(heights, default=-1) + 1)]
    for i, p in enumerate(sequence):
        result[heights[i]].append(p)
    return result
