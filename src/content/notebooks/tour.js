// %% level
const level = randomLevel(6);
level;

// %% draw
drawLevel(level, fewestCuts(level));

// %% rule
function myRule(segments) {
  const cuts = [];
  for (const { start, end } of segments) {
    if (!cuts.some((cut) => start <= cut && cut <= end)) cuts.push(end);
  }
  return cuts;
}

const hard = breakMyRule(myRule, 'fewest-cuts');

// %% steps
const made = stepThrough(myRule, hard ?? level);

// %% race
const levels = slider('Levels of each size', 50, 500, 100, 50);
const rows = [2, 4, 6, 8, 10].map((size) => {
  let lost = 0;
  for (let round = 0; round < levels; round++) {
    const each = randomLevel(size);
    if (myRule(each).length > fewestCuts(each).cuts.length) lost++;
  }
  return { segments: size, 'per cent lost': (100 * lost) / levels };
});
lineChart(rows);
showTable(rows);
