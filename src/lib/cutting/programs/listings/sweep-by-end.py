def fewest_cuts(segments):
    cuts = []  # @begin
    by_end = sorted(segments, key=lambda s: s["end"])  # @sort
    last_cut = float("-inf")
    for segment in by_end:
        if segment["start"] <= last_cut:
            continue  # @skip
        last_cut = segment["end"]
        cuts.append(last_cut)  # @cut
    return cuts  # @done
