def count_designs(necklaces):
    seen = set()
    for beads in necklaces:
        ways = []
        for at in range(len(beads)):
            turned = beads[at:] + beads[:at]
            ways.append(turned)
            ways.append(turned[::-1])
        seen.add(min(ways))
    return len(seen)
