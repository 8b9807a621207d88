# Lets a pattern fall past its own copy.
def layer_by_falling(sequence, table):
    layers = []
    for pattern in sequence:
        clear = [pattern, *table[pattern]]
        level = len(layers)
        while level > 0 and all(p in clear for p in layers[level - 1]):
            level -= 1
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    for layer in layers:
        layer.sort()
    return layers
