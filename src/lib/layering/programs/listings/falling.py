def layer_by_falling(sequence, table):
    layers = []  # @start
    for pattern in sequence:
        clear = table[pattern]
        level = len(layers)  # @next
        while level > 0 and all(p in clear for p in layers[level - 1]):
            level -= 1  # @fall
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)  # @land
    for layer in layers:
        layer.sort()  # @sort
    return layers
