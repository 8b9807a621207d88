// Aims for the order of text, where 10 comes before 2.
function fewestSwaps(a) {
  const out = [];
  const goal = [...a].sort();
  for (let i = 0; i < a.length; i++) {
    const j = a.indexOf(goal[i]);
    if (j === i) continue;
    [a[i], a[j]] = [a[j], a[i]];
    out.push([i, j]);
  }
  return out;
}
