function crossRiver(stones) {
  // Each route waits with the length of its last jump.
  const waiting = [[[0], 0]];
  const seen = new Set();

  // Arrange from here.
  for (const [route, last] of waiting) {
    const here = route.at(-1);
    if (here === stones.at(-1)) return route;
    for (const jump of [last - 1, last, last + 1]) {
      const next = here + jump;
      const name = `${next} ${jump}`;
      // Not: const name = `${next}`;
      if (jump > 0 && stones.includes(next) && !seen.has(name)) {
        seen.add(name);
        waiting.push([[...route, next], jump]);
        // Not: waiting.push([[...route, next], last]);
      }
    }
  }
  return [];
}
