def best_total(segments):
    segments.sort(key=lambda s: s["end"])
    notes = {0: 0}

    def best(i):
        if i not in notes:
            last = segments[i - 1]
            before = sum(s["end"] < last["start"] for s in segments)
            notes[i] = max(best(i - 1), last["prize"] + best(before))
        return notes[i]

    return best(len(segments))
