# Keeps only which colours are used.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    return frozenset(beads)
