# Sorts only the bottom layer.
def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and all(p in clear for p in layers[-1]):
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers[:1]:
        layer.sort()
    return layers
