# %% tidy
table = pattern_table()


def tidy(sequence):
    layers = layer_on_top(sequence, table)
    return [pattern for layer in layers for pattern in layer]


a = [2, 1, 3, 6, 5]
b = [1, 2, 3, 5, 6]
print("a tidies to", tidy(a))
print("b tidies to", tidy(b))
print("Really the same stack?", same_stack(a, b, table))
