def find_tile(node, x, y):
    if node["kind"] == "tile":
        return node["name"]  # @found
    tap = x if node["kind"] == "vertical" else y  # @ask
    if tap < node["at"]:
        return find_tile(node["first"], x, y)  # @first
    return find_tile(node["second"], x, y)  # @second
