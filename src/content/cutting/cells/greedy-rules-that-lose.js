// %% my-rule
function myRule(segments) {
  const cuts = [];
  let left = [...segments];
  while (left.length > 0) {
    // Cut at the start of the segment that ends last.
    left.sort((a, b) => b.end - a.end);
    const cut = left[0].start;
    cuts.push(cut);
    left = left.filter((s) => cut < s.start || cut > s.end);
  }
  return cuts;
}

const found = breakMyRule(myRule, 'fewest-cuts');

// %% how-often
const size = slider('Segments', 2, 20, 10);
const extra = [];
for (let round = 0; round < 500; round++) {
  const level = randomLevel(size);
  extra.push(myRule(level).length - fewestCuts(level).cuts.length);
}
histogram(extra, { xTitle: 'Cuts too many', yTitle: 'Levels' });
