// %% cycles
function countCycles(shuffle) {
  const seen = new Set();
  let cycles = 0;
  for (let start = 0; start < shuffle.length; start++) {
    if (seen.has(start)) continue;
    cycles++;
    for (let at = start; !seen.has(at); at = shuffle[at]) seen.add(at);
  }
  return cycles;
}

const example = exampleShuffle('cycles');
print('Tiles minus cycles:', example.length - countCycles(example));
print('Fewest swaps:', fewestSwaps(example).length);
drawCycles(example);

// %% means
const rows = [1, 2, 4, 8, 16, 32, 64].map((tiles) => {
  let total = 0;
  for (let round = 0; round < 200; round++) {
    total += countCycles(randomShuffle(tiles));
  }
  return { tiles, measured: total / 200 };
});
showTable(rows);

// %% formula
for (const row of rows) {
  row.formula = 0;
  for (let left = row.tiles; left > 0; left--) row.formula += 1 / left;
}
lineChart(rows, { yTitle: 'Cycles' });

// %% neighbours
function myPlayer(shuffle) {
  const swaps = [];
  for (let pass = 0; pass < shuffle.length; pass++) {
    for (let at = 1; at < shuffle.length; at++) {
      if (shuffle[at - 1] < shuffle[at]) continue;
      [shuffle[at - 1], shuffle[at]] = [shuffle[at], shuffle[at - 1]];
      swaps.push([at - 1, at]);
    }
  }
  return swaps;
}

const board = breakMyRule(myPlayer, 'fewest-swaps');
