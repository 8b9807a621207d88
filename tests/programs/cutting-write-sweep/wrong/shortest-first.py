# Cuts at the end of the shortest segment that is left.
def fewest_cuts(segments):
    cuts = []
    for s in sorted(segments, key=lambda s: s["end"] - s["start"]):
        if not any(s["start"] <= cut <= s["end"] for cut in cuts):
            cuts.append(s["end"])
    return cuts
