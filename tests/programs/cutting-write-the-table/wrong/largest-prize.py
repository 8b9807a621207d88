# Greedy: the largest prize first.
def best_total(segments):
    kept = []
    for s in sorted(segments, key=lambda s: -s["prize"]):
        if all(k["end"] < s["start"] or s["end"] < k["start"] for k in kept):
            kept.append(s)
    return sum(s["prize"] for s in kept)
