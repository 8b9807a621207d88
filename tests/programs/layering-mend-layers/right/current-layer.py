def layer_on_top(sequence, table):
    current = []
    for p in sequence:
        if any(q not in table[p] for q in current):
            yield sorted(current)
            current = []
        current.append(p)
    if current:
        yield sorted(current)
