def layer_by_falling(sequence, table):
    if not sequence:
        return []
    bottom, rest = [], []
    for i, p in enumerate(sequence):
        is_free = all(q in table[p] for q in sequence[:i])
        (bottom if is_free else rest).append(p)
    return [bottom, *layer_by_falling(rest, table)]
