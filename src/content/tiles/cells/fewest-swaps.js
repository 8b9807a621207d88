// %% how-many-cycles
const size = 10;

const counts = [];
for (let round = 0; round < 300; round++) {
  counts.push(cyclesOf(randomShuffle(size)).length);
}
histogram(counts, { xTitle: 'Cycles', yTitle: 'Shuffles' });
