import type { Cell, Room } from '../../dungeon.ts';
import { COMPASS } from '../../floor-plan.ts';

/** "north", "N" and "north-east" all have one. */
export function offsetOf(direction = ''): Cell | undefined {
  const letters = direction.toLowerCase().replace(/orth|ast|outh|est|[ _-]/g, '');
  if (!/^([ns][ew]?|[ew])$/.test(letters)) return undefined;
  const steps = COMPASS.filter(([word]) => letters.includes(word[0])).map(([, step]) => step);
  return steps.reduce(([x, y], [dx, dy]) => [x + dx, y + dy]);
}

const plus = (one: Cell, other: Cell): Cell => [one[0] + other[0], one[1] + other[1]];

export function nearestCell(centre: Cell, isFree: (cell: Cell) => boolean): Cell {
  for (let distance = 0; ; distance++) {
    for (let x = distance; x >= -distance; x--) {
      const y = distance - Math.abs(x);
      const found = [plus(centre, [x, y]), plus(centre, [x, -y])].find(isFree);
      if (found) return found;
    }
  }
}

/** Follows the compass from room to room. Floors that only stairs join are set side by side. */
export function compassLayout(rooms: readonly Room[]): Cell[] {
  const links = new Map(rooms.map(({ name }) => [name, [] as [string, Cell | undefined][]]));
  for (const { name, exits } of rooms) {
    for (const { to, direction } of exits.filter((exit) => links.has(exit.to))) {
      const step = offsetOf(direction);
      links.get(name)?.push([to, step]);
      links.get(to)?.push([name, step && [-step[0], -step[1]]]);
    }
  }

  const placed = new Map<string, Cell>();
  const taken = new Set<string>();
  for (const { name: first } of rooms) {
    if (placed.has(first)) continue;
    const floor = new Map<string, Cell>([[first, [0, 0]]]);
    const used = new Set(['0,0']);
    let anchor: Cell = [0, 0];
    for (const [name, at] of floor) {
      for (const [next, step] of links.get(name) ?? []) {
        anchor = placed.get(next) ?? anchor;
        if (!step || floor.has(next)) continue;
        const cell = nearestCell(plus(at, step), (each) => !used.has(String(each)));
        floor.set(next, cell);
        used.add(String(cell));
      }
    }
    const shift = nearestCell(anchor, (by) =>
      [...floor.values()].every((cell) => !taken.has(String(plus(cell, by)))),
    );
    for (const [name, cell] of floor) {
      placed.set(name, plus(cell, shift));
      taken.add(String(plus(cell, shift)));
    }
  }
  return rooms.map(({ name }) => placed.get(name) ?? [0, 0]);
}
