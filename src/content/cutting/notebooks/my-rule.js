// %% rule
const hits = (cut, s) => s.start <= cut && cut <= s.end;

function nextCut(segments) {
  const crowd = (cut) => segments.filter((s) => hits(cut, s)).length;
  const starts = segments.map((s) => s.start).sort((a, b) => a - b);
  const crowds = starts.map(crowd);
  return starts[crowds.indexOf(Math.max(...crowds))];
}

function myRule(segments) {
  const cuts = [];
  while (segments.length > 0) {
    const cut = nextCut(segments);
    cuts.push(cut);
    segments = segments.filter((s) => !hits(cut, s));
  }
  return cuts;
}

const example = exampleLevel('first');
drawLevel(example, myRule(example));

// %% race
const levels = choice('Levels', [100, 1000, 10000], 1000);
const extra = [];
for (let round = 0; round < levels; round++) {
  const level = randomLevel(10);
  extra.push(myRule(level).length - fewestCuts(level).cuts.length);
}
const lost = extra.filter((cuts) => cuts > 0).length;
print(`It loses ${((100 * lost) / levels).toFixed(1)}% of the levels.`);
histogram(extra, { xTitle: 'Cuts too many', yTitle: 'Levels' });

// %% smallest
const smallest = breakMyRule(myRule, 'fewest-cuts');

// %% repair
function repaired(segments) {
  let cuts = myRule(segments);
  for (const cut of myRule(segments)) {
    const others = cuts.filter((other) => other !== cut);
    const isHit = (s) => others.some((other) => hits(other, s));
    if (segments.every(isHit)) cuts = others;
  }
  return cuts;
}

const stillLost = breakMyRule(repaired, 'fewest-cuts');
