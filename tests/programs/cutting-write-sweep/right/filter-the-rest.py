def fewest_cuts(ribbons):
    left = ribbons
    answer = []
    while left:
        x = min(r.end for r in left)
        answer.append(x)
        left = [r for r in left if r.start > x]
    return answer
