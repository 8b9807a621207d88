# %% try-it
heights = [3, 5, 2, 8, 6]
print("The highest is", max(heights))
