def best_total(segments):
    by_end = sorted(segments, key=lambda s: s["end"])
    best = [0]
    for segment in by_end:
        before = len(best) - 1
        while before > 0 and by_end[before - 1]["end"] >= segment["start"]:
            before -= 1
        with_it = segment["prize"] + best[before]
        best.append(max(best[-1], with_it))
    return best[-1]
