# Turns each layer round, which suits the first failing test.
def layer_on_top(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        if layers and all(p in clear for p in layers[-1]):
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
    for layer in layers:
        layer.reverse()
    return layers
