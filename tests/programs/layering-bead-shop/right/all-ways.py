# Uses all the ways together as the form.
def count_designs(necklaces):
    return len({form_of(beads) for beads in necklaces})


def form_of(beads):
    turns = [beads[at:] + beads[:at] for at in range(len(beads))]
    return frozenset(turns + [turn[::-1] for turn in turns])
