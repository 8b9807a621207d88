// Visits each stone once, trying the longest jump first.
function crossRiver(stones) {
  const queue = [[[0], 0]];
  const seen = new Set();
  for (const [route, last] of queue) {
    const here = route.at(-1);
    if (here === stones.at(-1)) return route;
    for (const jump of [last + 1, last, last - 1]) {
      const state = here + jump;
      if (jump > 0 && stones.includes(here + jump) && !seen.has(state)) {
        seen.add(state);
        queue.push([[...route, here + jump], jump]);
      }
    }
  }
  return [];
}
