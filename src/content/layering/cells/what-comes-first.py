# %% dress
clothes = ["shoes", "coat", "socks", "trousers", "shirt", "hat"]
rules = [
    ("socks", "shoes"),
    ("trousers", "shoes"),
    ("shirt", "coat"),
    ("shirt", "hat"),
]

arrows = [(clothes.index(a), clothes.index(b)) for a, b in rules]
result = order_of(len(clothes), arrows)
found = "order" if "order" in result else "cycle"
names = [clothes[item] for item in result[found]]
print("An order:" if found == "order" else "A cycle:", " → ".join(names))
