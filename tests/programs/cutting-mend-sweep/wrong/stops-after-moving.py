# Stops looking as soon as the cut has moved.
def fewest_cuts(segments):
    by_start = sorted(segments, key=lambda segment: segment["start"])
    cuts = []
    i = 0
    while i < len(by_start):
        cut = by_start[i]["end"]
        i += 1
        while i < len(by_start) and by_start[i]["start"] <= cut:
            if by_start[i]["end"] < cut:
                cut = by_start[i]["end"]
                i += 1
                break
            i += 1
        cuts.append(cut)
    return cuts
