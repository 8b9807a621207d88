# Takes out of each length what the later ones already have.
import math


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
    while lengths:
        length = lengths.pop()
        rounds *= length / math.gcd(int(rounds), length)
    return rounds
