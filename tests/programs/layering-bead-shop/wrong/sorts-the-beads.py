# Sorts the beads, which forgets their order.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    return "".join(sorted(beads))
