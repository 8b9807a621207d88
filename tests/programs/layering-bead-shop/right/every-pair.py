# Compares each necklace with every design so far.
def count_designs(necklaces):
    kept = []
    for beads in necklaces:
        alike = [other * 2 for other in kept if len(other) == len(beads)]
        if not any(beads in twice or beads[::-1] in twice for twice in alike):
            kept.append(beads)
    return len(kept)
