def fewest_swaps(tiles):
    wrong = [place for place, piece in enumerate(tiles) if piece != place]
    if not wrong:
        return []
    place = wrong[-1]
    home = tiles[place]
    after = tiles[:]
    after[place], after[home] = tiles[home], home
    return [[place, home], *fewest_swaps(after)]
