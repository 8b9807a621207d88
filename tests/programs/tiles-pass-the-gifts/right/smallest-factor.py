# Multiplies by the smallest factor that makes each length fit.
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
    rounds = 1
    for length in lengths:
        rounds *= next(k for k in range(1, length + 1) if rounds * k % length == 0)
    return rounds
