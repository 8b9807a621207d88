# %% share
count = 1000
share = 0.5  # Where to ask: 0 is next to low, and 1 is next to high.


def questions_for(fatal):
    low, high, questions = 0, count, 0
    while high - low > 1:
        cut = low + 1 + int((high - low - 2) * share)
        if cut < fatal:
            low = cut
        else:
            high = cut
        questions += 1
    return questions


asked = [questions_for(fatal) for fatal in range(1, count + 1)]
print("Best:", min(asked), "Worst:", max(asked))
print("Average:", sum(asked) / count)
