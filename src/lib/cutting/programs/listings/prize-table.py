def segments_to_keep(segments):
    by_end = sorted(segments, key=lambda s: s["end"])

    def before(last):
        return sum(s["end"] < last["start"] for s in by_end)

    best = [0]  # @begin
    for segment in by_end:
        with_it = segment["prize"] + best[before(segment)]  # @compare
        best.append(max(best[-1], with_it))  # @fill
    kept = []
    row = len(by_end)  # @back
    while row > 0:
        if best[row] == best[row - 1]:
            row -= 1  # @leave
        else:
            kept.append(by_end[row - 1])  # @keep
            row = before(by_end[row - 1])
    return kept  # @done
