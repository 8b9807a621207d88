def best_total(segments):
    segments.sort(key=lambda s: s["start"])
    totals = []
    for s in segments:
        clear = [t for t, k in zip(totals, segments) if k["end"] < s["start"]]
        totals.append(s["prize"] + max(clear, default=0))
    return max(totals, default=0)
