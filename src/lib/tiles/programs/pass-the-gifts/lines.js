// Hint: For each guest, first count the rounds until their gift comes back.
// Hint: Then make `rounds` a multiple of that count, without spoiling it for the earlier guests.

function roundsNeeded(passesTo) {
  let rounds = 1;
  // Arrange from here.
  for (let guest = 0; guest < passesTo.length; guest++) {
    let length = 1;
    // Not: let length = 2;
    let holder = passesTo[guest];
    while (holder !== guest) {
      holder = passesTo[holder];
      length += 1;
    }
    const step = rounds;
    while (rounds % length !== 0) {
      rounds += step;
      // Not: rounds += 1;
    }
  }
  return rounds;
}
