# Assumes that no number is very low.
def fewest_cuts(segments):
    by_end = sorted(segments, key=lambda segment: segment["end"])
    cuts = []
    last_cut = -999
    for segment in by_end:
        if segment["start"] > last_cut:
            last_cut = segment["end"]
            cuts.append(last_cut)
    return cuts
