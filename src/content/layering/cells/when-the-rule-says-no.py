# %% hunt
def form(sequence, table):
    return layer_on_top(sequence, table)


def judge(a, b, table):
    return form(a, table) == form(b, table)


found = break_my_rule(judge, "same-stack")
