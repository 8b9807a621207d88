# %% own-split
tiles = 5


def strips(x, width, n):
    print(n)
    if n == 1:
        return [{"x": x, "y": 0, "width": width, "height": 300}]
    half = n // 2
    at = width // 2
    first = strips(x, at, half)
    second = strips(x + at, width - at, n - half)
    return first + second


draw_tiles(strips(0, 600, tiles))
