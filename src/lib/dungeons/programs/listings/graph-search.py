from collections import deque


def find_route(exits, start, crown, dive):
    waiting = deque([(start, None)])  # @start
    parents = {}
    moves = {}
    while waiting:
        # This line is the only difference.
        room, parent = waiting.pop() if dive else waiting.popleft()
        if room in parents:
            continue  # @skip
        parents[room] = parent  # @visit
        moves[room] = 0 if parent is None else moves[parent] + 1
        for door in exits[room]:
            if door not in parents:
                waiting.append((door, room))  # @add
    route = []
    at = crown
    while at in parents:
        route.append(at)  # @back
        at = parents[at]
    route.reverse()
    return route  # @done
