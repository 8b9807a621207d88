# Sorts by end, but still leaves the ends out.
def fewest_cuts(segments):
    by_start = sorted(segments, key=lambda segment: segment["end"])
    cuts = []
    i = 0
    while i < len(by_start):
        cut = by_start[i]["end"]
        i += 1
        while i < len(by_start) and by_start[i]["start"] < cut:
            i += 1
        cuts.append(cut)
    return cuts
