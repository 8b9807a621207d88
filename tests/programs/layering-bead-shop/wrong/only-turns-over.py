# Never starts at another bead.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    return min(beads, beads[::-1])
