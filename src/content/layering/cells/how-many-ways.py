# %% count
table = pattern_table(12)
stack = example_sequence("orders")  # or your own: [0, 1, 2, 5, 6]

print(len(all_orders(stack, table)), "sequences")
draw_layers(layer_by_falling(stack, table))
