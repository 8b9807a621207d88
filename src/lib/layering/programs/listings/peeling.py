def peel_and_lay(target, table):
    stack = list(target)  # @start
    peeled = []
    while stack:
        whole = min(seen_whole(stack, table))  # @find
        stack.remove(whole)  # @peel
        peeled.append(whole)
    while peeled:
        stack.append(peeled.pop())  # @lay
    return stack


def seen_whole(stack, table):
    """A pattern is whole if it is clear of all those above it."""
    whole = []
    for i, pattern in enumerate(stack):
        if all(p in table[pattern] for p in stack[i + 1 :]):
            whole.append(pattern)
    return whole
