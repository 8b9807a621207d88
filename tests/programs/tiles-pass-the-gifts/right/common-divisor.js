// Divides out what the lengths share.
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
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  return lengths.reduce((a, b) => (a * b) / gcd(a, b));
}
