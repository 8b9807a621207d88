def count_designs(necklaces):
    # This counts the necklaces. Count each design only once.
    return len(necklaces)
