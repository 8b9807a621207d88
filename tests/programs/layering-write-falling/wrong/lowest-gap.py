# Takes the lowest layer with room, even under a pattern that is in the way.
def layer_by_falling(sequence, table):
    layers = []
    for pattern in sequence:
        for layer in layers:
            if all(p in table[pattern] for p in layer):
                layer.append(pattern)
                break
        else:
            layers.append([pattern])
    return layers
