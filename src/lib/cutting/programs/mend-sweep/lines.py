# Task: This sweep sorts the segments by start. Finish it, so that it returns as few cuts as will
# hit them all. Both ends of a segment are included.
# Hint: Each turn of the outer loop makes one cut. It begins at the end of the first segment that
# is not yet hit.
# Hint: The inner loop passes over the segments that this cut can also hit. What if one of them
# ends before the cut?
# Hint: A segment that starts exactly at the cut is hit by it. Keep the cut only after the inner
# loop has ended.


def fewest_cuts(segments):
    by_start = sorted(segments, key=lambda segment: segment["start"])
    cuts = []
    i = 0
    # Arrange from here.
    while i < len(by_start):
        cut = by_start[i]["end"]
        # Not: cut = by_start[i]["start"]
        while i < len(by_start) and by_start[i]["start"] <= cut:
            # Not: while i < len(by_start) and by_start[i]["start"] < cut:
            cut = min(cut, by_start[i]["end"])
            # Not: cut = max(cut, by_start[i]["end"])
            i += 1
        cuts.append(cut)
    return cuts
