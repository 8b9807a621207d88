from collections import deque


# State search. Try taking states from the back of the queue instead.
def shortest_route(room_list, start):
    rooms = {room["name"]: room for room in room_list}

    # A state is where the player stands, and all that they have and have done.
    first = {
        "room": start,
        "route": [],
        "keys": set(),
        "small_keys": 0,
        "emptied_rooms": set(),
        "open_rooms": set(),
        "paid_doors": set(),
    }
    arrive(first, start, rooms)
    if is_shut(rooms[start], first):
        return None

    queue = deque([first])
    seen = {as_text(first)}
    while queue:
        state = queue.popleft()
        if has_won(state, room_list):
            return state["route"]
        for way in rooms[state["room"]]["exits"]:
            if not can_use(way, state, rooms):
                continue
            after = copy(state)
            if must_pay(way, state):
                after["small_keys"] -= 1
                after["paid_doors"].add(door_name(state["room"], way["to"]))
            arrive(after, way["to"], rooms)
            if as_text(after) not in seen:
                seen.add(as_text(after))
                queue.append(after)
    return None


def arrive(state, name, rooms):
    """Step into a room, take its keys, and open the locks that they fit."""
    room = rooms[name]
    state["room"] = name
    state["route"].append(name)
    state["keys"].update(room["keys"])
    if room["smallKeys"] > 0 and name not in state["emptied_rooms"]:
        state["small_keys"] += room["smallKeys"]
        state["emptied_rooms"].add(name)
    try_to_open(room, state)
    for way in room["exits"]:
        try_to_open(rooms[way["to"]], state)


def try_to_open(room, state):
    for key in room["locked"]:
        if key in state["keys"]:
            state["open_rooms"].add(room["name"])


def is_shut(room, state):
    return len(room["locked"]) > 0 and room["name"] not in state["open_rooms"]


def must_pay(way, state):
    door = door_name(state["room"], way["to"])
    return way["spends"] and door not in state["paid_doors"]


def can_use(way, state, rooms):
    if is_shut(rooms[way["to"]], state):
        return False
    if must_pay(way, state) and state["small_keys"] == 0:
        return False
    return all(key in state["keys"] for key in way["needs"])


def has_won(state, room_list):
    """Reach a goal. If there is none, open every lock and pay for every door."""
    goals = [room["name"] for room in room_list if room["goal"]]
    if goals:
        return state["room"] in goals
    for room in room_list:
        if is_shut(room, state):
            return False
        for way in room["exits"]:
            door = door_name(room["name"], way["to"])
            if way["spends"] and door not in state["paid_doors"]:
                return False
    return True


def door_name(one, other):
    """A door has the same name from both sides."""
    return " | ".join(sorted([one, other]))


def copy(state):
    return {
        "room": state["room"],
        "route": list(state["route"]),
        "keys": set(state["keys"]),
        "small_keys": state["small_keys"],
        "emptied_rooms": set(state["emptied_rooms"]),
        "open_rooms": set(state["open_rooms"]),
        "paid_doors": set(state["paid_doors"]),
    }


def as_text(state):
    """Two states give the same text if only their routes differ."""
    parts = ["keys", "emptied_rooms", "open_rooms", "paid_doors"]
    return str([state["room"], [sorted(state[part]) for part in parts]])
