# Takes a cut at 0 for no cut at all.
def fewest_cuts(segments):
    by_end = sorted(segments, key=lambda segment: segment["end"])
    cuts = []
    last_cut = None
    for segment in by_end:
        if not last_cut or segment["start"] > last_cut:
            last_cut = segment["end"]
            cuts.append(last_cut)
    return cuts
