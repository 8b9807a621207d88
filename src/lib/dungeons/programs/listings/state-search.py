from ..rules import as_text, first_state, has_won, move, usable_exits


def shortest_route(room_list, start):
    rooms = {room["name"]: room for room in room_list}
    queue = [first_state(start, rooms)]  # @start
    seen = {as_text(queue[0])}
    best = None
    for state in queue:
        if has_won(state, rooms):
            best = best or state["route"]  # @win
            continue
        for way in usable_exits(state, rooms):  # @visit
            after = move(state, way, rooms)
            if as_text(after) not in seen:
                seen.add(as_text(after))
                queue.append(after)  # @add
    return best  # @finish
