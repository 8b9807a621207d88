import math


# cuts and choices are lists of random numbers from 0 up to 1.
def split_picture(rules, cuts, choices):
    pile = [{"x": 0, "y": 0, "width": rules["width"], "height": rules["height"]}]
    too_small = []
    big_enough = 5 * rules["border"]

    while pile and len(pile) + len(too_small) < rules["tiles"]:
        if rules["order"] == "random":
            tile = pile[math.floor(choices.pop(0) * len(pile))]
        elif rules["order"] == "largest":
            tile = max(pile, key=area)
        else:
            tile = pile[-1]
        pile.remove(tile)

        side = "width" if tile["width"] >= tile["height"] else "height"
        if rules["side"] == "any" and min(tile["width"], tile["height"]) >= big_enough:
            side = "width" if choices.pop(0) < 0.5 else "height"

        fraction = 0.5 + (cuts.pop(0) - 0.5) * (rules["band"] / 100)
        at = max(1, math.floor(fraction * tile[side]))
        first, second = dict(tile), dict(tile)
        first[side] = at
        second[side] -= at
        second["x" if side == "width" else "y"] += at

        for part in [first, second]:
            if max(part["width"], part["height"]) >= big_enough:
                pile.append(part)
            else:
                too_small.append(part)
    return pile + too_small


def area(tile):
    return tile["width"] * tile["height"]
