def fewest_cuts(segs):
    segs.sort(key=lambda s: s["start"], reverse=True)
    points = []
    for i in range(len(segs)):
        if i == 0 or segs[i]["end"] < points[-1]:
            points.append(segs[i]["start"])
    return points
