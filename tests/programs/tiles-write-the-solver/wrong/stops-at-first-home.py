# Stops at the first piece that is home.
def fewest_swaps(a):
    out = []
    for i in range(len(a)):
        j = a.index(i)
        if j == i:
            break
        a[i], a[j] = a[j], a[i]
        out.append((i, j))
    return out
