import { contains, type Rect } from '$lib/tiles/rect.ts';
import type { Point } from '../view.ts';

const HEAD = 7;

function towards(from: Point, to: Point, distance: number, turn = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

const controlPoint = (from: Point, to: Point, bend: number): Point => ({
  x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
  y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
});

const ROOM_FOR_A_LETTER = 22;

/** The gentlest bend that stays on the board and clear of the other letters, or else the clearest. */
export function clearBend(
  from: Point,
  to: Point,
  letters: readonly Point[],
  board: Rect,
  eitherWay: boolean,
): number {
  const others = letters.filter((letter) => letter !== from && letter !== to);
  function clearance(bend: number): number {
    const control = controlPoint(from, to, bend);
    let least = ROOM_FOR_A_LETTER;
    for (let t = 0.05; t < 1; t += 0.05) {
      const [x, y] = (['x', 'y'] as const).map(
        (axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis],
      );
      if (!contains(board, { x, y, width: 0, height: 0 })) return 0;
      least = Math.min(least, ...others.map((other) => Math.hypot(other.x - x, other.y - y)));
    }
    return least;
  }
  return [0.14, -0.14, 0.06, 0.26, -0.26, 0.4, -0.4]
    .filter((bend) => eitherWay || bend > 0)
    .reduce((best, bend) => (clearance(bend) > clearance(best) ? bend : best));
}

/** A curved arrow that stops `gap` short of each end. A positive `bend` is to the left. */
export function arrowPath(from: Point, to: Point, gap: number, bend: number): string {
  const control = controlPoint(from, to, bend);
  const [start, tip] = [towards(from, control, gap), towards(to, control, gap + 2)];
  const [left, right] = [0.5, -0.5].map((turn) => towards(tip, control, HEAD, turn));
  return `M${text(start)}Q${text(control)} ${text(tip)}M${text(left)}L${text(tip)}L${text(right)}`;
}

/** A cycle takes its colour from its lowest place, so a swap elsewhere leaves it alone. */
export function cycleColour(cycle: readonly number[]): string {
  return cycle.length === 1 ? 'var(--ink-soft)' : `var(--kind-${(cycle[0] % 8) + 1})`;
}
