# Hint: Each pattern starts above the top layer. It can fall more than one layer, so you need a
# loop.
# Hint: It falls only while it is clear of every pattern in the layer below.
# Hint: When it has stopped falling, make a new layer if it needs one. Then put it in its layer.


def layer_by_falling(sequence, table):
    layers = []
    # Arrange from here.
    for pattern in sequence:
        clear = table[pattern]
        level = len(layers)
        # Not: level = 0
        while level > 0 and all(p in clear for p in layers[level - 1]):
            # Not: if level > 0 and all(p in clear for p in layers[level - 1]):
            # Not: while level > 0 and any(p in clear for p in layers[level - 1]):
            level -= 1
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    return layers
