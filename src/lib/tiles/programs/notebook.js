// cuts and choices are lists of random numbers from 0 up to 1.
function splitPicture(rules, cuts, choices) {
  const { width, height, border, band } = rules;
  const pile = [{ x: 0, y: 0, width, height }];
  const tooSmall = [];
  const area = (tile) => tile.width * tile.height;

  while (pile.length > 0 && pile.length + tooSmall.length < rules.tiles) {
    let next = pile.length - 1;
    if (rules.order === 'random') {
      next = Math.floor(choices.shift() * pile.length);
    } else if (rules.order === 'largest') {
      const areas = pile.map(area);
      next = areas.indexOf(Math.max(...areas));
    }
    const [tile] = pile.splice(next, 1);

    let side = tile.width >= tile.height ? 'width' : 'height';
    if (rules.side === 'any' && Math.min(tile.width, tile.height) >= 5 * border) {
      side = choices.shift() < 0.5 ? 'width' : 'height';
    }

    const fraction = 0.5 + (cuts.shift() - 0.5) * (band / 100);
    const at = Math.max(1, Math.floor(fraction * tile[side]));
    const start = side === 'width' ? 'x' : 'y';
    const first = { ...tile, [side]: at };
    const second = { ...tile, [start]: tile[start] + at, [side]: tile[side] - at };

    for (const part of [first, second]) {
      if (Math.max(part.width, part.height) >= 5 * border) pile.push(part);
      else tooSmall.push(part);
    }
  }
  return [...pile, ...tooSmall];
}
