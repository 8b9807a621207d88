# Puts the two lists inside a third.
def swipe(node, y):
    if node["kind"] == "tile":
        return [node["name"]]
    if node["kind"] == "vertical":
        left = swipe(node["first"], y)
        right = swipe(node["second"], y)
        return [left, right]
    if y < node["at"]:
        return swipe(node["first"], y)
    return swipe(node["second"], y)
