# %% my-dungeon
dungeon = {
    "hall": {"exits": ["attic", "tower", "crypt"]},
    "attic": {"exits": ["hall"], "keys": ["gold key"]},
    "tower": {
        "exits": ["hall"],
        "locked": ["gold key"],
        "keys": ["jade key"],
    },
    "crypt": {"exits": ["hall"], "locked": ["jade key"]},
}

print(solve_dungeon(dungeon).verdict)
draw_dungeon(dungeon)
