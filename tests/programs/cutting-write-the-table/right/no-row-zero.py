from bisect import bisect_left


def best_total(segments):
    segments.sort(key=lambda s: s["end"])
    ends = [s["end"] for s in segments]
    table = []
    for s in segments:
        j = bisect_left(ends, s["start"])
        with_it = s["prize"] + (table[j - 1] if j else 0)
        table.append(max(table[-1:] + [with_it]))
    return table[-1] if table else 0
