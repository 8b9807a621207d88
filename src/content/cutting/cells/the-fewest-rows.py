# %% which-order
def key(segment):
    return segment.end - segment.start


def touch(a, b):
    return a.start <= b.end and b.start <= a.end


def my_rows(segments):
    rows = [None] * len(segments)
    for i in sorted(range(len(segments)), key=lambda i: key(segments[i])):
        taken = [r for r, s in zip(rows, segments) if touch(segments[i], s)]
        rows[i] = 0
        while rows[i] in taken:
            rows[i] += 1
    return rows


break_my_rule(my_rows, "fewest-rows")

# %% count-the-swaps
size = 500
heap = []


def add(number):
    at, swaps = len(heap), 0
    heap.append(number)
    while at > 0:
        parent = (at - 1) // 2
        if heap[parent] <= heap[at]:
            break
        heap[at], heap[parent] = heap[parent], heap[at]
        at = parent
        swaps += 1
    return swaps


climbs = [add(size - i) for i in range(size)]
print("Swaps in the longest climb:", max(climbs))
