def best_total(segments):
    # Arrange from here.
    by_end = sorted(segments, key=lambda s: s["end"])
    # Not: by_end = sorted(segments, key=lambda s: -s["prize"])
    best = [0]
    for segment in by_end:
        before = len(best) - 1
        while before > 0 and by_end[before - 1]["end"] >= segment["start"]:
            # Not: while before > 0 and by_end[before - 1]["end"] > segment["start"]:
            before -= 1
        with_it = segment["prize"] + best[before]
        best.append(max(best[-1], with_it))
        # Not: best.append(with_it)
    return best[-1]
