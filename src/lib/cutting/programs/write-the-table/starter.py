def best_total(segments):
    best = [0]
    # Sort the segments, then add one total to the table for each.
    return best[-1]
