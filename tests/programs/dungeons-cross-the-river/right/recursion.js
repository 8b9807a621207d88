function crossRiver(stones) {
  const known = new Map();
  function from(here, last) {
    if (here === stones.at(-1)) return [here];
    const name = `${here},${last}`;
    if (!known.has(name)) {
      const routes = [last + 1, last, last - 1]
        .filter((jump) => jump > 0 && stones.includes(here + jump))
        .map((jump) => from(here + jump, jump))
        .filter((route) => route.length > 0)
        .sort((a, b) => a.length - b.length);
      known.set(name, routes.length > 0 ? [here, ...routes[0]] : []);
    }
    return known.get(name);
  }
  return from(0, 0);
}
