def fewest_cuts(segments):
    cuts = []
    # Sort the segments, then go through them once.
    return cuts
