def fewest_cuts(segments):
    if not segments:
        return []
    first = min(segments, key=lambda s: s["end"])
    rest = [s for s in segments if s["start"] > first["end"]]
    return [first["end"], *fewest_cuts(rest)]
