import type { Point } from '$components/drawing/draggable.ts';
import { doorBetween, type Cell, type Exit } from '$lib/dungeons/dungeon.ts';
import type { PlacedRoom, FloorPlan } from '$lib/dungeons/floor-plan.ts';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/** Where the cells of a plan fall, in pixels. */
export interface Grid {
  readonly bounds: Bounds;
  readonly width: number;
  readonly height: number;
  centre(cell: Cell): Point;
}

export const MARGIN = 5;

export function boundsOf({ rooms }: FloorPlan, border = 0): Bounds {
  const [xs, ys] = [0, 1].map((axis) => rooms.map(({ at }) => at[axis]));
  const [left, top] = [Math.min(...xs) - border, Math.min(...ys) - border];
  const [right, bottom] = [Math.max(...xs) + border, Math.max(...ys) + border];
  return { left, top, columns: right - left + 1, rows: bottom - top + 1 };
}

export function fitGrid(
  bounds: Bounds,
  fullWidth: number,
  fullHeight: number,
  compact = false,
): Grid {
  const { left, top, columns, rows } = bounds;
  const height = Math.floor((fullHeight - 2 * MARGIN) / rows);
  const widest = Math.max(height * 1.4, compact || height > 44 ? 84 : 0);
  const width = Math.floor(Math.min((fullWidth - 2 * MARGIN) / columns, widest));
  const centre = ([x, y]: Cell): Point => ({
    x: fullWidth / 2 + (x - left + 0.5 - columns / 2) * width,
    y: fullHeight / 2 + (y - top + 0.5 - rows / 2) * height,
  });
  return { bounds, width, height, centre };
}

/** All the exits between two rooms, drawn as one doorway or one tunnel. */
export interface Link {
  readonly id: string;
  readonly from: PlacedRoom;
  readonly to: PlacedRoom;
  readonly exits: Exit[];
  /** No room stands in the way of a straight passage. */
  readonly isStraight: boolean;
}

export function linksOf({ rooms }: FloorPlan): Link[] {
  const named = new Map(rooms.map((room) => [room.name, room]));
  const cells = new Set(rooms.map(({ at }) => String(at)));
  const isClear = ([x, y]: Cell, [toX, toY]: Cell): boolean => {
    const next: Cell = [x + Math.sign(toX - x), y + Math.sign(toY - y)];
    if (x !== toX && y !== toY) return false;
    return (
      String(next) === String([toX, toY]) || (!cells.has(String(next)) && isClear(next, [toX, toY]))
    );
  };
  const links = new Map<string, Link>();
  for (const from of rooms) {
    for (const exit of from.exits) {
      const to = named.get(exit.to);
      if (!to || to === from) continue;
      const id = doorBetween(from.name, to.name);
      const link = links.get(id) ?? {
        id,
        from,
        to,
        exits: [],
        isStraight: isClear(from.at, to.at),
      };
      link.exits.push(exit);
      links.set(id, link);
    }
  }
  return [...links.values()];
}

/** Keeps to the right, so that a route there and back shows as two lines. */
export function routePath(points: readonly Point[]): string {
  const legs = points.slice(1).map((to, index) => {
    const from = points[index];
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [dx, dy] = [((to.x - from.x) / length) * 4, ((to.y - from.y) / length) * 4];
    return `${from.x + dx - dy} ${from.y + dy + dx}L${to.x - dx - dy} ${to.y - dy + dx}`;
  });
  return legs.length > 0 ? `M${legs.join('L')}` : '';
}
