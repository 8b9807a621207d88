// Gives the fewest swaps.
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
  return passesTo.length - lengths.length;
}
