def split_into(part, n):  # @call
    if n == 1:
        return [part]  # @base
    half = n // 2
    a, b = cut(part, half, n)  # @cut
    first = split_into(a, half)  # @first
    second = split_into(b, n - half)  # @second
    return first + second  # @join


def cut(part, share, n):
    a, b = dict(part), dict(part)
    if part["width"] >= part["height"]:
        side, start = "width", "x"
    else:
        side, start = "height", "y"
    a[side] = part[side] * share // n
    b[side] -= a[side]
    b[start] += a[side]
    return a, b
