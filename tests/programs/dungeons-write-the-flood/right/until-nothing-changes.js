function reachable(map, first) {
  const found = new Set([first]);
  let size = 0;
  while (size < found.size) {
    size = found.size;
    const bag = [...found].flatMap((r) => map[r].keys);
    for (const r of [...found].flatMap((r) => map[r].exits)) {
      const lock = map[r].locked;
      if (!lock.length || lock.some((k) => bag.includes(k))) found.add(r);
    }
  }
  return [...found].sort();
}
