# Removes from the list that it is looping over, and so skips some.
def fewest_cuts(segments):
    cuts = []
    while segments:
        cut = min(s["end"] for s in segments)
        cuts.append(cut)
        for s in segments:
            if s["start"] <= cut:
                segments.remove(s)
    return cuts
