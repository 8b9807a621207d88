function putInOrder(patterns, arrows) {
  const order = [];
  // Count the arrows that point at each pattern.
  // Then keep taking a pattern whose count is 0.
  return order;
}
