def fewest_cuts(segments):
    by_start = []  # @begin
    for segment in segments:
        place = len(by_start)
        while place > 0 and by_start[place - 1]["start"] > segment["start"]:
            place -= 1
        by_start.insert(place, segment)  # @insert

    cuts = []
    i = 0
    while i < len(by_start):
        cut = by_start[i]["end"]  # @place
        i += 1
        while i < len(by_start) and by_start[i]["start"] <= cut:
            cut = min(cut, by_start[i]["end"])  # @move-left @keep
            i += 1
        cuts.append(cut)  # @record
    return cuts  # @done
