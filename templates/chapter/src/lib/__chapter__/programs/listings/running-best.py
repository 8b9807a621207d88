def highest(peaks):
    best = 0  # @start
    for peak in peaks:
        if peak > best:  # @compare
            best = peak  # @keep
    return best  # @done
