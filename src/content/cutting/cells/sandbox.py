# %% mine
# %% answer
level = my_sandbox("cutting")
if choice("Show", ["The answer", "Each step"]) == "Each step":
    step_through(fewest_cuts, level)
else:
    draw_level(level, fewest_cuts(level))
