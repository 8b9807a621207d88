# %% walk
import random


def walk(rooms, start, budget, choose):
    shut = [name for name in rooms if rooms[name]["locked"]]
    keys = set()
    visits = {}
    here = start
    for moves in range(budget + 1):
        room = rooms[here]
        visits[here] = visits.get(here, 0) + 1
        keys.update(room["keys"])
        for name in list(shut):
            is_near = name == here or name in room["exits"]
            if is_near and keys.intersection(rooms[name]["locked"]):
                shut.remove(name)
        exits = [name for name in room["exits"] if name not in shut]
        is_trapped = here in shut or not exits
        if not shut or is_trapped or moves == budget:
            return {"won": not shut, "moves": moves, "visits": visits}
        here = choose(exits, visits)


def at_random(exits, visits):
    return random.choice(exits)


house = example_dungeon("house")
one = walk(plain_rooms(house), "porch", move_budget(house), at_random)
print(one["moves"], "moves")
draw_dungeon(house, visits=one["visits"])


# %% crowd
def survey(choose):
    rooms, budget = plain_rooms(house), move_budget(house)
    walks = [
        walk(rooms, start, budget, choose)
        for start in rooms
        for _ in range(50)
    ]
    moves = [each["moves"] for each in walks]
    won = sum(each["won"] for each in walks) / len(walks)
    report("Ours", won, sum(moves) / len(walks))
    histogram(moves, x_title="Moves", y_title="Walks")


def report(name, won, mean):
    print(f"{name}: {100 * won:.1f}%, {mean:.1f} moves")


exact = walk_odds(house, random_start=True)
report("Exact", exact.success, exact.mean_moves)
survey(at_random)


# %% memory
def least_seen(exits, visits):
    least = min(visits.get(name, 0) for name in exits)
    return random.choice(
        [name for name in exits if visits.get(name, 0) == least]
    )


survey(least_seen)

# %% corridor
rows = []
for length in [5, 10, 15, 20, 25, 30]:
    corridor = corridor_dungeon(length)
    mine = walk(plain_rooms(corridor), corridor.start, 10000, least_seen)
    rows.append(
        {
            "rooms": length,
            "At random": walk_odds(corridor).mean_moves,
            "With a memory": mine["moves"],
        }
    )
line_chart(rows, y_title="Moves")
