// %% fussy
function isGood(result) {
  return result.verdict === 'solvable' && result.route.length > 12;
}

function build() {
  for (let attempt = 1; attempt <= 1000; attempt++) {
    const dungeon = randomDungeon(9, 3, { oneWays: 1 });
    const result = solveDungeon(dungeon);
    if (isGood(result)) {
      print('Attempt', attempt, 'passed.');
      return drawDungeon(dungeon, result.route);
    }
  }
  print('Every attempt failed.');
}

build();
