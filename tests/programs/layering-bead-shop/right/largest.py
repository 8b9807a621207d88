# Keeps the last way in alphabetical order.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    turns = [beads[at:] + beads[:at] for at in range(len(beads))]
    return max(turns + [turn[::-1] for turn in turns])
