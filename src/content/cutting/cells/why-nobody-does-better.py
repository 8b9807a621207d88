# %% check
level = example_level("trap")
answer = fewest_cuts(level)
cuts, witness = answer.cuts, answer.witness
# Cheat here. Try cuts.pop(), or witness[0] = 2.

stars = sorted((level[i] for i in witness), key=lambda s: s.start)
hit = [any(s.start <= cut <= s.end for cut in cuts) for s in level]
apart = [a.end < b.start for a, b in zip(stars, stars[1:])]

print("Every segment is hit:", all(hit))
print("No two stars touch:", all(apart))
print("As many stars as cuts:", len(stars) == len(cuts))
draw_level(level, cuts, witness)
