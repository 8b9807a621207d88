def slide_cuts(segments, cuts):
    loose = list(cuts)  # @begin
    settled = []
    missed = sorted(segments, key=lambda s: s["end"])
    while missed:
        first = missed[0]
        hitting = [at for at in loose if first["start"] <= at <= first["end"]]
        cut = max(hitting)  # @find
        loose.remove(cut)
        settled.append(first["end"])  # @slide
        missed = [s for s in missed if s["start"] > first["end"]]
        loose = [at for at in loose if missed and at > first["end"]]  # @drop
    return settled  # @done
