# Task: Put each pattern in the top layer if it fits there, and in a new layer if it does not.
# `table[p]` lists the patterns that `p` is clear of. Return the layers, bottom first, each with
# its smallest number first.
# Hint: One loop places the patterns. A second loop, after it, sorts each layer.
# Hint: A pattern must be clear of every pattern in the top layer, and not only of the last one.
# Hint: With `key=str`, `sort` compares its items as text. As text, which comes first: 10 or 2?


def layer_on_top(sequence, table):
    layers = []
    # Arrange from here.
    for pattern in sequence:
        clear = table[pattern]
        if layers and all(p in clear for p in layers[-1]):
            # Not: if layers and layers[-1][-1] in clear:
            layers[-1].append(pattern)
        else:
            layers.append([pattern])
            # Not: layers.append(pattern)
    for layer in layers:
        layer.sort()
        # Not: layer.sort(key=str)
    return layers
