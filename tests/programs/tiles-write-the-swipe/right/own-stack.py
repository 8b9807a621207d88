def swipe(root, y):
    names, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        if node["kind"] == "tile":
            names.append(node["name"])
        elif node["kind"] == "vertical":
            waiting += [node["second"], node["first"]]
        else:
            waiting.append(node["first" if y < node["at"] else "second"])
    return names
