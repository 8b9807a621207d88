# %% count-the-calls
level = sorted(random_prizes(20, 1), key=lambda s: s.end)
before = [sum(s.end < last.start for s in level) for last in level]
notes = {}
calls = 0


def best(i):
    global calls
    calls += 1
    if i == 0:
        return 0
    # if i in notes: return notes[i]
    notes[i] = max(best(i - 1), level[i - 1].prize + best(before[i - 1]))
    return notes[i]


print("Best total:", best(len(level)))
print("Calls:", calls)
