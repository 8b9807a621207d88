function crossRiver(stones) {
  const best = new Map(stones.map((stone) => [stone, new Map()]));
  best.get(0).set(0, [0]);
  for (const stone of stones) {
    for (const [last, route] of best.get(stone)) {
      for (let jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
        const there = best.get(stone + jump);
        if (there && (there.get(jump)?.length ?? Infinity) > route.length)
          there.set(jump, [...route, stone + jump]);
      }
    }
  }
  return [...best.get(stones.at(-1)).values()].sort((a, b) => a.length - b.length)[0] ?? [];
}
