# %% fractions
def form(top, bottom):
    return top + bottom


fractions = [
    (top, bottom) for top in range(1, 10) for bottom in range(1, 10)
]
half_1 = half_2 = 0
for a, b in fractions:
    for c, d in fractions:
        are_equal = a * d == c * b
        forms_match = form(a, b) == form(c, d)
        if are_equal and not forms_match:
            half_1 += 1
        if forms_match and not are_equal:
            half_2 += 1
print("Equal, but with different forms:", half_1)
print("Different, but with the same form:", half_2)
