import math


def cut_tile(tile, fraction):
    x, y = tile["x"], tile["y"]
    width, height = tile["width"], tile["height"]
    if width == max(width, height):
        at = math.floor(fraction * width)
        return [
            {"x": x, "y": y, "width": at, "height": height},
            {"x": x + at, "y": y, "width": width - at, "height": height},
        ]
    at = math.floor(fraction * height)
    return [
        {"x": x, "y": y, "width": width, "height": at},
        {"x": x, "y": y + at, "width": width, "height": height - at},
    ]
