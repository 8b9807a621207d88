def swipe(root, y):
    def names(node):
        if "name" in node:
            yield node["name"]
            return
        if node["kind"] == "vertical" or y < node["at"]:
            yield from names(node["first"])
        if node["kind"] == "vertical" or y >= node["at"]:
            yield from names(node["second"])

    return list(names(root))
