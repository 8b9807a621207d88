def fewest_cuts(segments):
    cuts = []
    for s in sorted(segments, key=lambda s: s.start):
        if cuts and s.start <= cuts[-1]:
            cuts[-1] = min(cuts[-1], s.end)
        else:
            cuts.append(s.end)
    return cuts
