def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and set(layers[-1]) <= set(clear):
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers:
        layer.sort(key=int)
    return layers
