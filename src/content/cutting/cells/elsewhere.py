# %% coins
coins = [5, 2, 1]  # largest first, and always with a 1

for amount in range(1, 11):
    paid = []
    left = amount
    for coin in coins:
        while coin <= left:
            paid.append(str(coin))
            left -= coin
    print(amount, "=", " + ".join(paid))
