# Never lets a layer hold three.
def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and len(layers[-1]) == 1 and layers[-1][0] in clear:
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers:
        layer.sort()
    return layers
