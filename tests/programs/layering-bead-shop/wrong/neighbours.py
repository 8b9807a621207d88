# Keeps only which beads are neighbours.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    pairs = ["".join(sorted(bead + beads[at - 1])) for at, bead in enumerate(beads)]
    return tuple(sorted(pairs))
