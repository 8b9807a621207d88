# %% letters
words = "stop pots spoon snoop post tops soon onto".split()


def label(word):
    return len(word)


groups = {}
for word in words:
    groups.setdefault(label(word), []).append(word)
for group in groups.values():
    print(", ".join(group))
