def blocks(row, piece, table):
    return not row.issubset(table[piece])


def layer_by_falling(sequence, table):
    rows = []
    for piece in sequence:
        k = len(rows) - 1
        while k >= 0 and not blocks(rows[k], piece, table):
            k -= 1
        if k + 1 < len(rows):
            rows[k + 1].add(piece)
        else:
            rows.append({piece})
    return rows
