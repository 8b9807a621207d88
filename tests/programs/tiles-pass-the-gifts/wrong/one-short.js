// Leaves out the last round.
function roundsNeeded(passesTo) {
  let rounds = 1;
  for (let guest = 0; guest < passesTo.length; guest++) {
    let length = 1;
    let holder = passesTo[guest];
    while (holder !== guest) {
      holder = passesTo[holder];
      length += 1;
    }
    const step = rounds;
    while (rounds % length !== 0) {
      rounds += step;
    }
  }
  return rounds - 1;
}
