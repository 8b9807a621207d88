# Falls two layers at most.
def layer_by_falling(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        level = len(layers)
        while level > max(0, len(layers) - 2) and all(p in clear for p in layers[level - 1]):
            level -= 1
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    for layer in layers:
        layer.sort()
    return layers
