def rect(x, y, width, height):
    return {"x": x, "y": y, "width": width, "height": height}


def cut_tile(t, f):
    n = f * max(t.width, t.height) // 1
    if t.height > t.width:
        return [rect(t.x, t.y + n, t.width, t.height - n), rect(t.x, t.y, t.width, n)]
    return [rect(t.x + n, t.y, t.width - n, t.height), rect(t.x, t.y, n, t.height)]
