import { hasArrow, type Arrow, type ArrowGraph } from '$lib/layering/arrow-graph.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface RingLayout {
  readonly width: number;
  readonly height: number;
  readonly centre: Point;
  /** The side of a pattern's square. */
  readonly size: number;
  /** The middle of a pattern. */
  place(pattern: number): Point;
  /** A point that is so many pixels clear of a pattern, on the side away from the centre. */
  outside(pattern: number, gap: number): Point;
  /** SVG paths for an arrow's line and its head. */
  draw(arrow: Arrow): { line: string; head: string };
}

const [HEAD_LENGTH, HEAD_WIDTH] = [11, 4.5];
const WIDEST = 1.45;
/** A pattern's number covers its lower right corner, and must not hide the head of an arrow. */
const BADGE = { width: 14, overhang: 4 };

function towards(from: Point, to: Point, distance: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return {
    x: from.x + ((to.x - from.x) * distance) / length,
    y: from.y + ((to.y - from.y) * distance) / length,
  };
}

/** A point beside `at`, at right angles to the way from there to `facing`. */
function beside(at: Point, facing: Point, distance: number): Point {
  const { x, y } = towards(at, facing, distance);
  return { x: at.x - (y - at.y), y: at.y + (x - at.x) };
}

/** How far it is from the middle of a square to its edge, on the way to a point. */
function halfWidth(middle: Point, to: Point, halfSide: number): number {
  const [dx, dy] = [Math.abs(to.x - middle.x), Math.abs(to.y - middle.y)];
  return (halfSide * Math.hypot(dx, dy)) / Math.max(dx, dy);
}

const write = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A ring says nothing about the order, and has room for arrows that go round in a cycle. */
export function layOutRing(
  { patterns, arrows }: ArrowGraph,
  { width, height }: { width: number; height: number },
  margin: number,
): RingLayout {
  const { length } = patterns;
  const size = Math.round(Math.min(52, height / 6, (Math.min(width, height) * 1.25) / length));
  const centre = { x: width / 2, y: height / 2 };
  const down = height / 2 - size / 2 - margin;
  const across = Math.min(width / 2 - size / 2 - margin, down * WIDEST);

  function place(pattern: number): Point {
    const angle = (2 * Math.PI * patterns.indexOf(pattern)) / length;
    return {
      x: centre.x + across * Math.sin(angle),
      y: centre.y - down * Math.cos(angle),
    };
  }

  function edge(middle: Point, to: Point, gap: number): Point {
    const reach = halfWidth(middle, to, size / 2);
    const { x, y } = towards(middle, to, reach);
    const isAtBadge = Math.min(x - middle.x, y - middle.y) > size / 2 - BADGE.width;
    return towards(middle, to, reach + gap + (isAtBadge ? BADGE.overhang : 0));
  }

  function outside(pattern: number, gap: number): Point {
    const at = place(pattern);
    const away = { x: 2 * at.x - centre.x, y: 2 * at.y - centre.y };
    return towards(at, away, halfWidth(at, away, size / 2 + gap));
  }

  function draw([from, to]: Arrow): { line: string; head: string } {
    const [a, b] = [place(from), place(to)];
    let bend: Point = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    // An arrow bends inwards just enough to miss a pattern that it skips. Opposite arrows bend apart.
    const others = patterns.filter((each) => each !== from && each !== to).map(place);
    const nearest = Math.min(...others.map(({ x, y }) => Math.hypot(x - bend.x, y - bend.y)));
    const shortfall = Math.max(0, size * 0.72 + 6 - nearest);
    bend = towards(bend, centre, 2 * shortfall);
    if (hasArrow(arrows, to, from)) bend = beside(bend, b, 14);
    const tip = edge(b, bend, 4);
    const neck = towards(b, tip, Math.hypot(tip.x - b.x, tip.y - b.y) + HEAD_LENGTH);
    const start = edge(a, bend, 2);
    const isStraight = Math.hypot(neck.x - start.x, neck.y - start.y) < size;
    const corners = [HEAD_WIDTH, -HEAD_WIDTH].map((side) => write(beside(neck, tip, side)));
    return {
      line: `M${write(start)}${isStraight ? 'L' : `Q${write(bend)} `}${write(neck)}`,
      head: `M${write(tip)}L${corners.join('L')}z`,
    };
  }

  return { width, height, centre, size, place, outside, draw };
}
