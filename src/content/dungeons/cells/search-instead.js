// %% spare-key
const keep = exampleDungeon('keep');
const carried = [];

const flood = floodFill(keep, { carried });
print('Every lock opened:', flood.solved);
drawDungeon(keep, { marked: flood.reached });
