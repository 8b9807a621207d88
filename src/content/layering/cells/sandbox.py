# %% mine
# %% answer
mine = my_sandbox("layering")
if choice("Show", ["The answer", "Each step"]) == "Each step":
    step_through(layer_by_falling, mine.sequences[0], mine.table)
else:
    draw_layers(
        layer_by_falling(mine.sequences[0], mine.table), mine.shapes
    )
