# Moves the last cut on for every segment.
def fewest_cuts(segments):
    by_end = sorted(segments, key=lambda segment: segment["end"])
    cuts = []
    last_cut = float("-inf")
    for segment in by_end:
        if segment["start"] > last_cut:
            cuts.append(segment["end"])
        last_cut = segment["end"]
    return cuts
