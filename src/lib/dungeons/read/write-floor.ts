import { passagesOf, ROCK, type PaintedFloor } from '../painted-floor.ts';

export function writeFloor(floor: PaintedFloor): string {
  const { columns, rows, paint, start, goal } = floor;
  const lines = Array.from({ length: 2 * rows - 1 }, (_, y) =>
    Array.from({ length: 2 * columns - 1 }, (_, x): string => {
      const room = (y / 2) * columns + x / 2;
      if (x % 2 > 0 || y % 2 > 0) return ' ';
      return room === start ? 'S' : room === goal ? 'C' : 'o';
    }),
  );
  passagesOf(floor).forEach(([one, other], at) => {
    const y = Math.floor(one / columns) + Math.floor(other / columns);
    lines[y][(one % columns) + (other % columns)] = paint[at] === ROCK ? 'x' : String(paint[at]);
  });
  return lines.map((line) => line.join(' ')).join('\n');
}
