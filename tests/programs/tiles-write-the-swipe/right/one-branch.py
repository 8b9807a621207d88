def swipe(node, y):
    if node["kind"] == "horizontal":
        return swipe(node["second" if y >= node["at"] else "first"], y)
    if node["kind"] == "vertical":
        return [*swipe(node["first"], y), *swipe(node["second"], y)]
    return [node["name"]]
