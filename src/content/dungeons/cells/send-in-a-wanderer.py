# %% wander
import random

house = example_dungeon("house")
rooms = plain_rooms(house)

visits = [house.start]
for _ in range(60):
    exits = rooms[visits[-1]].exits
    visits.append(random.choice(exits))
draw_dungeon(house, visits=visits)
