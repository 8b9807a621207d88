import type { Point } from './view.ts';

const HEAD = 7;

function towards(from: Point, to: Point, distance: number, turn = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A curved arrow that stops `gap` short of each end. It bends left, so a pair does not overlap. */
export function arrowPath(from: Point, to: Point, gap: number, bend = 0.16): string {
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const [start, tip] = [towards(from, control, gap), towards(to, control, gap + 2)];
  const [left, right] = [0.5, -0.5].map((turn) => towards(tip, control, HEAD, turn));
  return `M${text(start)}Q${text(control)} ${text(tip)}M${text(left)}L${text(tip)}L${text(right)}`;
}

/** A cycle takes its colour from its lowest place, so a swap elsewhere leaves it alone. */
export function cycleColour(cycle: readonly number[]): string {
  return cycle.length === 1 ? 'var(--ink-soft)' : `var(--kind-${(cycle[0] % 8) + 1})`;
}
