# %% mine
# %% answer
settings = my_sandbox("tiles").settings
cuts, choices = split_rolls(settings)
if choice("Show", ["The answer", "Each step"]) == "Each step":
    step_through(split_picture, settings, cuts, choices)
else:
    draw_tiles(
        split_picture(settings, cuts, choices),
        settings.width,
        settings.height,
    )
