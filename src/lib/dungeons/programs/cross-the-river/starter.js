function crossRiver(stones) {
  // This frog lands on every stone, and does not think about the rules.
  const route = [];
  for (const stone of stones) route.push(stone);
  return route;
}
