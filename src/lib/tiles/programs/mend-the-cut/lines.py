# Task: Cut `tile` across its longer side (the width on a tie), at `fraction` of that side rounded
# down. Return two parts that cover the tile exactly.
# Hint: Deal with a wide tile first, and return its two parts. The lines after that deal with a
# tall one.
# Hint: Each half works out `at`, then makes two parts, then returns them.
# Hint: Look at where the second part starts, at how `at` is rounded, and at what happens to a
# square.

import math


def cut_tile(tile, fraction):
    x, y = tile["x"], tile["y"]
    width, height = tile["width"], tile["height"]
    # Arrange from here.
    if width >= height:
        # Not: if width > height:
        at = math.floor(fraction * width)
        # Not: at = round(fraction * width)
        left = {"x": x, "y": y, "width": at, "height": height}
        right = {"x": x + at, "y": y, "width": width - at, "height": height}
        # Not: right = {"x": x + at + 1, "y": y, "width": width - at, "height": height}
        return [left, right]
    at = math.floor(fraction * height)
    top = {"x": x, "y": y, "width": width, "height": at}
    bottom = {"x": x, "y": y + at, "width": width, "height": height - at}
    return [top, bottom]
