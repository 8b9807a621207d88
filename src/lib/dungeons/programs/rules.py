# The rest is the rules of the game.
# A state is where the player stands, and all that they have and have done.
def first_state(start, rooms):
    state = {
        "room": start,
        "route": [start],
        "keys": set(),
        "small_keys": 0,
        "emptied": set(),  # rooms whose small keys are taken
        "opened": set(),  # locked rooms, and doors that need keys
        "paid": set(),  # doors that cost a small key
    }
    look_around(state, rooms)
    return state


def move(state, way, rooms):
    """Make a new state, and leave the old one as it was."""
    after = {
        "room": way["to"],
        "route": [*state["route"], way["to"]],
        "keys": set(state["keys"]),
        "small_keys": state["small_keys"],
        "emptied": set(state["emptied"]),
        "opened": set(state["opened"]),
        "paid": set(state["paid"]),
    }
    if must_pay(state, way):
        after["small_keys"] -= 1
        after["paid"].add(door_name(state["room"], way["to"]))
    look_around(after, rooms)
    return after


def look_around(state, rooms):
    """Take the keys in this room, and open the locks that they fit."""
    name = state["room"]
    room = rooms[name]
    state["keys"].update(room["keys"])
    if room["smallKeys"] > 0 and name not in state["emptied"]:
        state["small_keys"] += room["smallKeys"]
        state["emptied"].add(name)
    try_to_open(state, room)
    for way in room["exits"]:
        try_to_open(state, rooms[way["to"]])
        if is_key_door(way) and holds_all(state, way["needs"]):
            state["opened"].add(door_name(name, way["to"]))


def usable_exits(state, rooms):
    room = rooms[state["room"]]
    if is_shut(state, room):
        return []
    usable = []
    for way in room["exits"]:
        if is_shut(state, rooms[way["to"]]):
            continue
        if must_pay(state, way) and state["small_keys"] == 0:
            continue
        if holds_all(state, way["needs"]):
            usable.append(way)
    return usable


def has_won(state, rooms):
    """Reach a goal. If there is none, open every lock."""
    here = rooms[state["room"]]
    if here["goal"]:
        return not is_shut(state, here)
    for name, room in rooms.items():
        if room["goal"] or is_shut(state, room):
            return False
        for way in room["exits"]:
            if way["spends"] and door_name(name, way["to"]) not in state["paid"]:
                return False
            if is_key_door(way) and door_name(name, way["to"]) not in state["opened"]:
                return False
    return True


def as_text(state):
    """Two states give the same text if only their routes differ."""
    sets = [state["keys"], state["emptied"], state["opened"], state["paid"]]
    return str([state["room"], [sorted(items) for items in sets]])


def try_to_open(state, room):
    for key in room["locked"]:
        if key in state["keys"]:
            state["opened"].add(room["name"])


def is_shut(state, room):
    return len(room["locked"]) > 0 and room["name"] not in state["opened"]


def holds_all(state, keys):
    return all(key in state["keys"] for key in keys)


def is_key_door(way):
    return len(way["needs"]) > 0 and not way["spends"]


def must_pay(state, way):
    return way["spends"] and door_name(state["room"], way["to"]) not in state["paid"]


def door_name(one, other):
    """A door has the same name from both sides."""
    return str(sorted([one, other]))
