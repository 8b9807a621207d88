# %% fussy
def is_good(result):
    return result.verdict == "solvable" and len(result.route) > 12


for attempt in range(1, 1001):
    dungeon = random_dungeon(9, 3, one_ways=1)
    result = solve_dungeon(dungeon)
    if is_good(result):
        print("Attempt", attempt, "passed.")
        draw_dungeon(dungeon, result.route)
        break
else:
    print("Every attempt failed.")
