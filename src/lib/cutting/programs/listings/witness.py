def find_witness(segments):
    by_end = sorted(segments, key=lambda s: s["end"])
    stars = []
    for segment in by_end:
        if not stars or segment["start"] > stars[-1]["end"]:
            stars.append(segment)  # @star
    return stars  # @done
