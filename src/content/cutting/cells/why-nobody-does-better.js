// %% check
const level = exampleLevel('trap');
const { cuts, witness } = fewestCuts(level);
// Cheat here. Try cuts.pop(), or witness[0] = 2.

const stars = witness.map((index) => level[index]);
stars.sort((a, b) => a.start - b.start);
const isHit = (s) => cuts.some((cut) => s.start <= cut && cut <= s.end);
const isApart = (s, at) => at === 0 || stars[at - 1].end < s.start;

print('Every segment is hit:', level.every(isHit));
print('No two stars touch:', stars.every(isApart));
print('As many stars as cuts:', stars.length === cuts.length);
drawLevel(level, cuts, witness);
