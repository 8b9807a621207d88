# %% two-buttons
buttons = {"add": lambda n: n + 3, "double": lambda n: n * 2}
presses = ["add", "double", "double", "add"]

shown = [1]
for press in presses:
    shown.append(buttons[press](shown[-1]))
print(*shown, sep=" → ")
