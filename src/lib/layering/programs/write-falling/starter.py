def layer_by_falling(sequence, table):
    layers = []
    for pattern in sequence:
        level = len(layers)
        # Lower the level as far as the pattern can fall.

        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    return layers
