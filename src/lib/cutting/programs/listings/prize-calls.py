def best_by_calls(segments, keeps_notes):
    by_end = sorted(segments, key=lambda s: s["end"])
    notes = {}

    def best(i):
        if i == 0:
            return 0  # @base
        if i in notes:
            return notes[i]  # @recall
        last = by_end[i - 1]
        before = sum(s["end"] < last["start"] for s in by_end)
        without = best(i - 1)  # @call
        with_it = last["prize"] + best(before)
        if keeps_notes:
            notes[i] = max(without, with_it)
        return max(without, with_it)  # @answer

    return best(len(by_end))
