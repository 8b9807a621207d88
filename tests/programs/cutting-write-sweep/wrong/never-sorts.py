# Takes the segments as they come.
def fewest_cuts(segments):
    by_end = list(segments)
    cuts = []
    last_cut = float("-inf")
    for segment in by_end:
        if segment["start"] > last_cut:
            last_cut = segment["end"]
            cuts.append(last_cut)
    return cuts
