import heapq


def fewest_rows(segments):
    order = list(range(len(segments)))
    order.sort(key=lambda i: segments[i]["start"])  # @sort
    rows = [None] * len(segments)
    heap = []  # pairs of an end and a row
    for i in order:
        start, end = segments[i]["start"], segments[i]["end"]
        if heap and heap[0][0] < start:  # @look
            rows[i] = heap[0][1]  # @reuse
            heapq.heapreplace(heap, (end, rows[i]))  # @down
        else:
            rows[i] = len(heap)  # @open
            heapq.heappush(heap, (end, rows[i]))  # @up
    return {"count": len(heap), "rows": rows}  # @done
