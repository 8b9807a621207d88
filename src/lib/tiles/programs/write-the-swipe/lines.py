def swipe(node, y):
    # Arrange from here.
    if node["kind"] == "tile":
        return [node["name"]]
        # Not: return node["name"]
    if node["kind"] == "vertical":
        left = swipe(node["first"], y)
        right = swipe(node["second"], y)
        return left + right
        # Not: return [left, right]
    if y < node["at"]:
        # Not: if y <= node["at"]:
        return swipe(node["first"], y)
    return swipe(node["second"], y)
