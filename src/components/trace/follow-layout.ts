// Finds each label and badge a place where it covers no other.
import { range } from 'd3-array';
import { isLabel, type Mark } from '$lib/program-trace/follow/read-value.ts';
import type { Reading } from '$lib/program-trace/follow/run.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Where a spot is in a drawing. */
export interface Anchor {
  /** A label that cannot be near is joined to this by a line. */
  readonly box: Box;
  /** The corner radius of a ring to draw round the box, if it should have one. */
  readonly ring?: number;
  /** Where a label would like to be. With `side` -1 it ends there, and with 1 it begins there. */
  readonly label: Point & { readonly side?: -1 | 1 };
  /** True if a label should go far along its row before it leaves it. */
  readonly keepsToRow?: boolean;
  /** Badges go in a row from this point, for as long as the width lasts. It may be negative. */
  readonly badges?: Point & { readonly width: number };
}

export interface Placed extends Box {
  readonly key: string;
  readonly text: string;
  readonly reading: Reading;
  readonly anchor: Anchor;
}

const LABEL_HEIGHT = 18;
const BADGE_HEIGHT = 15;
const LONGEST_NAME = 14;
/** In the code font at 12 px. */
const CHARACTER_WIDTH = 7.2;
const MOST_BADGES = 250;

const SHIFTS = Array.from({ length: 61 * 21 }, (_, at) => ({
  x: ((at % 61) - 30) * 7,
  y: (Math.floor(at / 61) - 10) * 9.5,
})).sort((a, b) => Math.hypot(a.x, 1.2 * a.y) - Math.hypot(b.x, 1.2 * b.y));

const SIDEWAYS = SHIFTS.filter(({ y }) => y === 0);

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const boxAround = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const badgeWidth = (text: string): number => Math.max(BADGE_HEIGHT, text.length * 7 + 6);

/** The colours that look like those of the answer and of a mistake come last. */
export function colourOf({ style, meaning }: Reading): string {
  const order = isLabel(meaning) ? [2, 3, 1, 5, 8, 4, 6, 7] : [6, 5, 4, 3, 8, 7, 2, 1];
  return `var(--kind-${order[style % order.length]})`;
}

const isSameSpot = (a: Mark, b: Mark): boolean => a.sort === b.sort && a.id === b.id;

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

function alongRow(row: NonNullable<Anchor['badges']>, width: number, edge: number): Box[] {
  const y = row.y - BADGE_HEIGHT / 2;
  return range(0, Math.abs(row.width) - width + 1, 4)
    .map((gap) => (row.width < 0 ? row.x - width - gap : row.x + gap))
    .filter((x) => x + width <= edge)
    .map((x) => ({ x, y, width, height: BADGE_HEIGHT }));
}

export function placeMarks(
  readings: readonly Reading[],
  anchorOf: (mark: Mark, reading: Reading) => readonly Anchor[] | Anchor | undefined,
  size: { width: number; height: number },
  obstacles: readonly Box[] = [],
  pictures: readonly Box[] = [],
): { badges: Placed[]; labels: Placed[] } {
  const [badges, labels]: Placed[][] = [[], []];
  const taken = [...obstacles];
  const isFree = (box: Box): boolean => !taken.some((other) => overlaps(box, other));

  for (const reading of readings.filter(({ meaning }) => !isLabel(meaning))) {
    const marked = new Set<string>();
    for (const mark of reading.marks.slice(0, MOST_BADGES)) {
      for (const anchor of [anchorOf(mark, reading) ?? []].flat()) {
        const row = anchor.badges;
        if (!row || marked.has(`${row.x} ${row.y}`)) continue;
        marked.add(`${row.x} ${row.y}`);
        const text = mark.note ?? '';
        const box = alongRow(row, badgeWidth(text), size.width).find(isFree);
        if (!box) continue;
        taken.push(box);
        const twins = badges.filter(({ key }) =>
          key.startsWith(`${reading.id} ${mark.sort} ${mark.id} `),
        );
        badges.push({
          ...box,
          key: `${reading.id} ${mark.sort} ${mark.id} ${twins.length}`,
          text,
          reading,
          anchor,
        });
      }
    }
  }

  taken.push(...pictures);
  for (const reading of readings.filter(
    ({ meaning, marks }) => isLabel(meaning) && marks.length > 0,
  )) {
    const [anchor] = [anchorOf(reading.marks[0], reading) ?? []].flat();
    if (!anchor) continue;
    // Of a waiting function's names for one thing, the first is enough.
    const isNamed = labels.some((label) => isSameSpot(label.reading.marks[0], reading.marks[0]));
    if (reading.isWaiting && isNamed) continue;
    const { name } = reading;
    const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
    const width = Math.max(LABEL_HEIGHT, text.length * CHARACTER_WIDTH + 10);
    const { x, y, side = 0 } = anchor.label;
    const shifted = (shift: Point): Box => ({
      x: clamp(x + ((side - 1) * width) / 2 + shift.x, size.width - width),
      y: clamp(y - LABEL_HEIGHT / 2 + shift.y, size.height - LABEL_HEIGHT),
      width,
      height: LABEL_HEIGHT,
    });
    const fits = (each: Point): boolean => isFree(shifted(each));
    const shift = (anchor.keepsToRow ? SIDEWAYS.find(fits) : undefined) ?? SHIFTS.find(fits);
    if (!shift) continue;
    const box = shifted(shift);
    taken.push({ ...box, x: box.x - 1, width: width + 2 });
    labels.push({ ...box, key: reading.id, text, reading, anchor });
  }
  return { badges, labels };
}
