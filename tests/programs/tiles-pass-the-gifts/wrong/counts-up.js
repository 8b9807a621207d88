// Counts up by one, and spoils the earlier guests.
function roundsNeeded(passesTo) {
  let rounds = 1;
  for (let guest = 0; guest < passesTo.length; guest++) {
    let length = 1;
    let holder = passesTo[guest];
    while (holder !== guest) {
      holder = passesTo[holder];
      length += 1;
    }
    while (rounds % length !== 0) {
      rounds += 1;
    }
  }
  return rounds;
}
