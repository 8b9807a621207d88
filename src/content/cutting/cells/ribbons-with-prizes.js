// %% count-the-calls
const level = randomPrizes(20, 1).sort((a, b) => a.end - b.end);
const before = level.map(
  ({ start }) => level.filter((s) => s.end < start).length,
);
const notes = {};
let calls = 0;

function best(i) {
  calls += 1;
  if (i === 0) return 0;
  // if (i in notes) return notes[i];
  notes[i] = Math.max(
    best(i - 1),
    level[i - 1].prize + best(before[i - 1]),
  );
  return notes[i];
}

print('Best total:', best(level.length));
print('Calls:', calls);
