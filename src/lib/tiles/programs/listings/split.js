// cuts and choices are lists of random numbers from 0 up to 1.
export function splitPicture(rules, cuts, choices) {
  const { width, height, border, band } = rules;
  const pile = [];
  const tooSmall = [];

  function keep(tile) {
    if (Math.max(tile.width, tile.height) >= 5 * border) pile.push(tile);
    else tooSmall.push(tile); // @too-small
  }

  keep({ x: 0, y: 0, width, height }); // @start
  while (pile.length > 0 && pile.length + tooSmall.length < rules.tiles) {
    const tile = takeNext(pile, rules.order, choices); // @choose
    const side = chooseSide(tile, rules, choices); // @side
    const fraction = 0.5 + (cuts.shift() - 0.5) * (band / 100); // @band
    const at = Math.max(1, Math.floor(fraction * tile[side])); // @cut
    const start = side === 'width' ? 'x' : 'y';
    keep({ ...tile, [side]: at });
    keep({ ...tile, [start]: tile[start] + at, [side]: tile[side] - at });
  }
  return [...pile, ...tooSmall]; // @done
}

function takeNext(pile, order, choices) {
  let next = pile.length - 1;
  if (order === 'random') {
    next = Math.floor(choices.shift() * pile.length);
  } else if (order === 'largest') {
    const areas = pile.map((tile) => tile.width * tile.height);
    next = areas.indexOf(Math.max(...areas));
  }
  return pile.splice(next, 1)[0];
}

function chooseSide(tile, rules, choices) {
  const shorter = Math.min(tile.width, tile.height);
  if (rules.side === 'any' && shorter >= 5 * rules.border) {
    return choices.shift() < 0.5 ? 'width' : 'height';
  }
  return tile.width >= tile.height ? 'width' : 'height';
}
