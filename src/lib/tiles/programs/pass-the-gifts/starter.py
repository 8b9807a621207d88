def rounds_needed(passes_to):
    # This guess is right for some parties, but not for all.
    return len(passes_to)
