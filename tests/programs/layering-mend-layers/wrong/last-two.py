# Checks only the last two patterns of the top layer.
def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and all(p in clear for p in layers[-1][-2:]):
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers:
        layer.sort()
    return layers
