def swipe(node, y):
    if node["kind"] == "tile":
        pass  # The base case.
    # A vertical cut, or a horizontal one.
    return []
