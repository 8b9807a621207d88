# Looks only at the points from -100 to 100.
def fewest_cuts(segments):
    cuts = []
    for at in range(-100, 101):
        for s in segments:
            if s["end"] == at and (not cuts or s["start"] > cuts[-1]):
                cuts.append(at)
    return cuts
