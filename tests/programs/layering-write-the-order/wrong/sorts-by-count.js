// Sorts by the number of arrows that point at each pattern.
function putInOrder(patterns, arrows) {
  const count = (pattern) => arrows.filter(([, b]) => b === pattern).length;
  return [...patterns].sort((a, b) => count(a) - count(b));
}
