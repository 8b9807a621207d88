def cut_tile(tile, fraction):
    side, axis = ("height", "y") if tile.height > tile.width else ("width", "x")
    size = int(tile[side] * fraction)
    a, b = dict(tile), dict(tile)
    a[side] = size
    b[axis] += size
    b[side] -= size
    return a, b
