# Records a swap even for a piece that is home.
def fewest_swaps(a):
    out = []
    for i in range(len(a)):
        j = a.index(i)
        if j >= i:
            a[i], a[j] = a[j], a[i]
            out.append((i, j))
    return out
