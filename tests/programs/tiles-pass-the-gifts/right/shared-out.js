// Takes out of each length what the later ones already have.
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
  let rounds = 1;
  while (lengths.length > 0) {
    const length = lengths.pop();
    rounds *= length / gcd(rounds, length);
  }
  return rounds;
}
