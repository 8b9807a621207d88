# %% rule
table = pattern_table(12)


def layers_of(sequence, reach):
    layers = []
    for pattern in sequence:
        clear = set(table[pattern])
        lowest = max(0, len(layers) - reach)
        level = len(layers)
        while level > lowest and clear.issuperset(layers[level - 1]):
            level -= 1
        if level == len(layers):
            layers.append([])
        layers[level].append(pattern)
    return [sorted(layer) for layer in layers]


draw_layers(layers_of([1, 1, 1, 2], slider("Reach", 1, 3, 1)))

# %% count
from itertools import product


def stacks_of(length):
    stacks = {}
    for sequence in product(range(7), repeat=length):
        form = str(layers_of(sequence, length))
        stacks.setdefault(form, []).append(sequence)
    return [stack for stack in stacks.values() if len(stack) > 1]


def rejected(stack, reach):
    forms = [sum(layers_of(sequence, reach), []) for sequence in stack]
    return sum(a != b for a in forms for b in forms)


rows = []
for length in [2, 3, 4]:
    stacks = stacks_of(length)
    rows.append(
        {
            "length": length,
            "pairs": sum(len(s) * (len(s) - 1) for s in stacks),
            "wrong, reach 1": sum(rejected(s, 1) for s in stacks),
            "wrong, reach 2": sum(rejected(s, 2) for s in stacks),
        }
    )
show_table(rows)

# %% break
reach = choice("Reach", [1, 2, 3], 2)


def judge(a, b, table):
    return sum(layers_of(a, reach), []) == sum(layers_of(b, reach), [])


found = break_my_rule(judge, "same-stack")
