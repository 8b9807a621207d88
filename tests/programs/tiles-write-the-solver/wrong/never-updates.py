# Looks pieces up on the board as it first was.
def fewest_swaps(a):
    out = []
    for i in range(len(a)):
        j = a.index(i)
        if j > i:
            out.append((i, j))
    return out
