# %% doubling
def count_steps(n):
    steps = 0
    for _ in range(n):
        j = 1
        while j < n:
            steps += 1
            j = j + 1
    return steps


for n in [32, 64, 128]:
    factor = count_steps(n) / count_steps(n // 2)
    print(f"n = {n}: {count_steps(n)} steps, × {factor:.1f}")
