# Rests on the latest pattern that it overlaps, which need not be the highest.
def layer_by_falling(sequence, table):
    levels = []
    layers = []
    for i, pattern in enumerate(sequence):
        level = 0
        for j in range(i):
            if sequence[j] not in table[pattern]:
                level = levels[j] + 1
        levels.append(level)
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    return layers
