// %% my-dungeon
const dungeon = {
  hall: { exits: ['attic', 'tower', 'crypt'] },
  attic: { exits: ['hall'], keys: ['gold key'] },
  tower: { exits: ['hall'], locked: ['gold key'], keys: ['jade key'] },
  crypt: { exits: ['hall'], locked: ['jade key'] },
};

print(solveDungeon(dungeon).verdict);
drawDungeon(dungeon);
