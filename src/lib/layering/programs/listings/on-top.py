def layer_on_top(sequence, table):
    layers = []  # @start
    for pattern in sequence:
        clear = table[pattern]  # @next
        if layers and all(p in clear for p in layers[-1]):
            layers[-1].append(pattern)  # @join
        else:
            layers.append([pattern])  # @new-layer
    for layer in layers:
        layer.sort()  # @sort
    return layers


def judge(target, yours, table):
    wanted = layer_on_top(target, table)
    built = layer_on_top(yours, table)
    a, b = flatten(wanted), flatten(built)  # @flatten
    i = 0
    while i < len(a) and i < len(b) and a[i] == b[i]:
        i += 1  # @compare
    return i == len(a) == len(b)  # @verdict


def flatten(layers):
    return [pattern for layer in layers for pattern in layer]
