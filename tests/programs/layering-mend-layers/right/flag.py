def layer_on_top(sequence, table):
    layers = []
    for i in range(len(sequence)):
        ok = len(layers) > 0
        if ok:
            for other in layers[-1]:
                if sequence[i] not in table[other]:
                    ok = False
        if not ok:
            layers.append([])
        layers[-1].append(sequence[i])
    return [sorted(layer) for layer in layers]
