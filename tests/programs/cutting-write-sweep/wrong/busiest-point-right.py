# Cuts where the most segments cross, and takes the rightmost on a tie.
def fewest_cuts(segments):
    def crowd(at):
        return sum(s["start"] <= at <= s["end"] for s in segments)

    cuts = []
    while segments:
        points = sorted(s["end"] for s in segments)
        cut = max(reversed(points), key=crowd)
        cuts.append(cut)
        segments = [s for s in segments if not s["start"] <= cut <= s["end"]]
    return cuts
