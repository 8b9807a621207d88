function roundsNeeded(passesTo) {
  // This guess is right for some parties, but not for all.
  return passesTo.length;
}
