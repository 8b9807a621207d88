// %% how-often
const oneWays = 3;

const counts = { Right: 0, 'Wrong yes': 0, 'Wrong no': 0 };
for (let round = 0; round < 200; round++) {
  const dungeon = randomDungeon(8, 2, { oneWays });
  const flood = floodFill(dungeon).solved;
  const truth = solveDungeon(dungeon).verdict === 'solvable';
  if (flood === truth) counts.Right++;
  else counts[flood ? 'Wrong yes' : 'Wrong no']++;
}
showTable(counts, ['The flood was', 'Dungeons']);
