def put_in_order(patterns, arrows):
    order = []
    begun = set()

    def visit(pattern):
        if pattern in order:
            return True
        if pattern in begun:
            return False
        begun.add(pattern)
        if not all(visit(a) for a, b in arrows if b == pattern):
            return False
        order.append(pattern)
        return True

    return order if all(visit(p) for p in patterns) else None
