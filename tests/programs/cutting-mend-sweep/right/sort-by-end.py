def fewest_cuts(segments):
    by_end = sorted(segments, key=lambda segment: segment["end"])
    cuts = []
    i = 0
    while i < len(by_end):
        cut = by_end[i]["end"]
        i += 1
        while i < len(by_end) and by_end[i]["start"] <= cut:
            i += 1
        cuts.append(cut)
    return cuts
