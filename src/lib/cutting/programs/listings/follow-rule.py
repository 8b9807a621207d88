def follow_rule(segments, rule):
    cuts = []
    remaining = segments  # @begin
    while remaining:
        cut = choose(remaining, rule)  # @choose
        cuts.append(cut)  # @cut
        remaining = [s for s in remaining if not hits(cut, s)]
    return cuts  # @done


def choose(segments, rule):
    if rule == "shortest":
        return min(segments, key=lambda s: s["end"] - s["start"])["end"]
    if rule == "starts-first":
        return min(segments, key=lambda s: s["start"])["end"]
    if rule == "ends-first":
        return min(s["end"] for s in segments)
    # The busiest point is always at a start.
    starts = sorted(s["start"] for s in segments)
    return max(starts, key=lambda cut: sum(hits(cut, s) for s in segments))


def hits(cut, segment):
    return segment["start"] <= cut <= segment["end"]
