# Sorts by the middle of each segment.
def fewest_cuts(segments):
    by_end = sorted(segments, key=lambda s: s["start"] + s["end"])
    cuts = []
    last_cut = float("-inf")
    for segment in by_end:
        if segment["start"] > last_cut:
            last_cut = segment["end"]
            cuts.append(last_cut)
    return cuts
