// Multiplies by the smallest factor that makes each length fit.
function cycleLengths(passesTo) {
  const seen = new Set();
  const lengths = [];
  for (let guest of passesTo) {
    const before = seen.size;
    while (!seen.has(guest)) {
      seen.add(guest);
      guest = passesTo[guest];
    }
    if (seen.size > before) lengths.push(seen.size - before);
  }
  return lengths;
}

function roundsNeeded(passesTo) {
  const lengths = cycleLengths(passesTo);
  let rounds = 1;
  for (const length of lengths) {
    let factor = 1;
    while ((rounds * factor) % length) factor++;
    rounds *= factor;
  }
  return rounds;
}
