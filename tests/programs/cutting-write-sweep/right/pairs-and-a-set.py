def fewest_cuts(segments):
    chosen = set()
    for hi, lo in sorted((s["end"], s["start"]) for s in segments):
        if not any(lo <= c <= hi for c in chosen):
            chosen.add(hi)
    return chosen
