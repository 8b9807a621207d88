# %% cards
size = 10  # an even number


def shuffle(cards):
    half = len(cards) // 2
    pairs = zip(cards[:half], cards[half:])
    return [card for pair in pairs for card in pair]


start = list(range(size))
cards = start
shuffles = 0
while shuffles == 0 or cards != start:
    cards = shuffle(cards)
    shuffles += 1
    print(f"{shuffles}:", *cards[:10])
