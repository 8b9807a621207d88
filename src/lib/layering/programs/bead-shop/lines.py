# Hint: List every way to write one necklace, before you go on to the next.
# Hint: Keep one way for each necklace. It must be the same one, however the necklace was written.


def count_designs(necklaces):
    seen = set()
    # Arrange from here.
    for beads in necklaces:
        ways = []
        for at in range(len(beads)):
            turned = beads[at:] + beads[:at]
            ways.append(turned)
            ways.append(turned[::-1])
            # Not: ways.append("".join(sorted(turned)))
        seen.add(min(ways))
        # Not: seen.add(ways[0])
    return len(seen)
