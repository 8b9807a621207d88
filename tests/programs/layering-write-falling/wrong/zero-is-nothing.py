# Takes pattern 0 for “none found”.
def layer_by_falling(sequence, table):
    layers = []
    for pattern in sequence:
        clear = table[pattern]
        level = len(layers)
        while level > 0 and not any(p for p in layers[level - 1] if p not in clear):
            level -= 1
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    for layer in layers:
        layer.sort()
    return layers
