def fewest_cuts(segments):
    # Arrange from here.
    in_order = sorted(segments, key=lambda segment: segment["end"])
    # Not: in_order = sorted(segments, key=lambda segment: segment["start"])
    cuts = []
    last_cut = float("-inf")
    # Not: last_cut = 0
    for segment in in_order:
        if segment["start"] > last_cut:
            # Not: if segment["start"] >= last_cut:
            last_cut = segment["end"]
            cuts.append(last_cut)
    return cuts
