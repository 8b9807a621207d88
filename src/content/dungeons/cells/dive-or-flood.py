# %% recursive-dive
dungeon = example_dungeon("labyrinth")
exits = adjacency_lists(dungeon)
moves = {}


def dive(room, depth):
    moves[room] = depth
    neighbours = reversed(exits[room])
    for neighbour in neighbours:
        if neighbour not in moves:
            dive(neighbour, depth + 1)


dive("F", 0)
print("Moves to the crown:", moves["J"])
draw_dungeon(dungeon, visits=moves)
