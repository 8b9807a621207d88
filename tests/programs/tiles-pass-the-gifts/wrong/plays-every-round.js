// Plays every round, which is too slow for a big party.
function roundsNeeded(passesTo) {
  let holders = passesTo;
  let rounds = 1;
  while (holders.some((holder, gift) => holder !== gift)) {
    holders = holders.map((holder) => passesTo[holder]);
    rounds++;
  }
  return rounds;
}
