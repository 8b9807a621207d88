// %% recursive-dive
const dungeon = exampleDungeon('labyrinth');
const exits = adjacencyLists(dungeon);
const moves = {};

function dive(room, depth) {
  moves[room] = depth;
  const neighbours = [...exits[room]].reverse();
  for (const next of neighbours) {
    if (!(next in moves)) dive(next, depth + 1);
  }
}

dive('F', 0);
print('Moves to the crown:', moves.J);
drawDungeon(dungeon, { visits: moves });
