# %% mine
# %% answer
dungeon = my_sandbox("dungeons")
rooms = room_list(dungeon)
if choice("Show", ["The answer", "Each step"]) == "Each step":
    step_through(shortest_route, rooms, dungeon.start)
else:
    route = shortest_route(rooms, dungeon.start)
    print(f"{len(route) - 1} moves" if route else "No route")
    draw_dungeon(dungeon, route or [])
