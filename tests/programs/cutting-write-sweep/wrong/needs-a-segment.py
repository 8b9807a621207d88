# Fails when there are no segments.
def fewest_cuts(segments):
    by_end = sorted(segments, key=lambda segment: segment["end"])
    cuts = [by_end[0]["end"]]
    last_cut = cuts[0]
    for segment in by_end:
        if segment["start"] > last_cut:
            last_cut = segment["end"]
            cuts.append(last_cut)
    return cuts
