# Python rounds a half to the even side, so this is not rounding down.
import math


def cut_tile(tile, fraction):
    x, y = tile["x"], tile["y"]
    width, height = tile["width"], tile["height"]
    if width >= height:
        at = round(fraction * width - 0.5)
        return [
            {"x": x, "y": y, "width": at, "height": height},
            {"x": x + at, "y": y, "width": width - at, "height": height},
        ]
    at = math.floor(fraction * height)
    return [
        {"x": x, "y": y, "width": width, "height": at},
        {"x": x, "y": y + at, "width": width, "height": height - at},
    ]
