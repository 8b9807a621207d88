// %% my-swaps
const pieces = [2, 0, 1, 5, 3, 4];
const swaps = [[0, 2]];

for (const [a, b] of swaps) {
  const held = pieces[a];
  pieces[a] = pieces[b];
  pieces[b] = held;
}
print(pieces);
drawBoard(pieces);
