# Starts at the smallest bead, and does not settle ties.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    at = beads.index(min(beads))
    rest = beads[at + 1 :] + beads[:at]
    return beads[at] + min(rest, rest[::-1])
