# Checks only the last pattern of the layer below.
def layer_by_falling(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        level = len(layers)
        while level > 0 and layers[level - 1][-1] in clear:
            level -= 1
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    for layer in layers:
        layer.sort()
    return layers
