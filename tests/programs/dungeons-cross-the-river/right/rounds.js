function crossRiver(stones) {
  let routes = [[0]];
  while (routes.length > 0) {
    const longer = {};
    for (const route of routes) {
      const here = route.at(-1);
      if (here === stones.at(-1)) return route;
      const last = here - (route.at(-2) ?? 0);
      for (const next of [here + last - 1, here + last, here + last + 1]) {
        if (next > here && stones.includes(next)) longer[[here, next]] = [...route, next];
      }
    }
    routes = Object.values(longer);
  }
  return [];
}
