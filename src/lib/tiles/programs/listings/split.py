# cuts and choices are lists of random numbers from 0 up to 1.
def split_picture(rules, cuts, choices):
    width, height = rules["width"], rules["height"]
    pile = []
    too_small = []

    def keep(tile):
        if max(tile["width"], tile["height"]) >= 5 * rules["border"]:
            pile.append(tile)
        else:
            too_small.append(tile)  # @too-small

    keep({"x": 0, "y": 0, "width": width, "height": height})  # @start
    while pile and len(pile) + len(too_small) < rules["tiles"]:
        tile = take_next(pile, rules["order"], choices)  # @choose
        side = choose_side(tile, rules, choices)  # @side
        fraction = 0.5 + (cuts.pop(0) - 0.5) * (rules["band"] / 100)  # @band
        at = max(1, int(fraction * tile[side]))  # @cut
        first, second = dict(tile), dict(tile)
        first[side] = at
        second[side] -= at
        second["x" if side == "width" else "y"] += at
        keep(first)
        keep(second)
    return pile + too_small  # @done


def take_next(pile, order, choices):
    if order == "random":
        return pile.pop(int(choices.pop(0) * len(pile)))
    if order == "largest":
        areas = [tile["width"] * tile["height"] for tile in pile]
        return pile.pop(areas.index(max(areas)))
    return pile.pop()


def choose_side(tile, rules, choices):
    shorter = min(tile["width"], tile["height"])
    if rules["side"] == "any" and shorter >= 5 * rules["border"]:
        return "width" if choices.pop(0) < 0.5 else "height"
    return "width" if tile["width"] >= tile["height"] else "height"
