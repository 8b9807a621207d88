# Moves the cut to a start, so the next segment seems to need its own.
def fewest_cuts(segments):
    by_start = sorted(segments, key=lambda segment: segment["start"])
    cuts = []
    i = 0
    while i < len(by_start):
        cut = by_start[i]["end"]
        i += 1
        while i < len(by_start) and by_start[i]["start"] <= cut:
            if by_start[i]["end"] < cut:
                cut = by_start[i]["start"]
            i += 1
        cuts.append(cut)
    return cuts
