from collections import deque

from .rules import as_text, first_state, has_won, move, usable_exits


# State search. Try taking states from the back of the queue instead.
def shortest_route(room_list, start):
    rooms = {room["name"]: room for room in room_list}
    first = first_state(start, rooms)
    queue = deque([first])
    seen = {as_text(first)}
    while queue:
        state = queue.popleft()
        if has_won(state, rooms):
            return state["route"]
        for way in usable_exits(state, rooms):
            after = move(state, way, rooms)
            text = as_text(after)
            if text not in seen:
                seen.add(text)
                queue.append(after)
    return None
