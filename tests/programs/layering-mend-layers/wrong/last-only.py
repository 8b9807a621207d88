# Mends only the sort.
def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and layers[-1][-1] in clear:
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers:
        layer.sort()
    return layers
