# Wants to be clear of the lower layers too.
def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and all(p in clear for row in layers for p in row):
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers:
        layer.sort()
    return layers
