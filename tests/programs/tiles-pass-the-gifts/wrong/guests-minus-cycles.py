# Gives the fewest swaps.
def cycle_lengths(passes_to):
    seen = set()
    lengths = []
    for guest in passes_to:
        before = len(seen)
        while guest not in seen:
            seen.add(guest)
            guest = passes_to[guest]
        if len(seen) > before:
            lengths.append(len(seen) - before)
    return lengths


def rounds_needed(passes_to):
    lengths = cycle_lengths(passes_to)
    return len(passes_to) - len(lengths)
