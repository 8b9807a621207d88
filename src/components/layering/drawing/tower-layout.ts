import { groupByLevel, type Pile } from '$lib/layering/algorithms/steps.ts';

export interface Box {
  left: number;
  width: number;
  top: number;
  bottom: number;
}

export interface TowerLayout {
  /** The width and depth of a layer's sheet, and the side of a chip. */
  sheet: number;
  depth: number;
  chip: number;
  step: number;
  x(slot: number): number;
  y(level: number): number;
}

/** No layer of the course's own patterns holds more, even while one falls through it. */
const USUAL_SLOTS = 3;
/** A chip's number sticks out this far to its right. */
const BADGE = 4;
const SNUG_PITCH = 30;

/**
 * Sized for the finished piles, with a layer to spare, so that nothing rescales between steps.
 * The sheets give way before the chips do, and `spare` is kept free on the right.
 */
export function layOutTower(box: Box, piles: readonly Pile[], spare = 0): TowerLayout {
  const finished = piles.map(({ sequence, levels }) => groupByLevel(sequence, levels));
  const rows = Math.max(...finished.map((layers) => layers.length)) + 1;
  const slots = Math.max(USUAL_SLOTS, ...finished.flat().map((layer) => layer.length));
  const step = Math.min(58, (box.bottom - box.top) / rows);
  const width = box.width - spare - 10;
  const sheet = Math.max(24, Math.min(132, width * 0.44, width - slots * SNUG_PITCH));
  const room = width - sheet;
  const chip = Math.max(18, Math.min(42, step - 7, room / slots - BADGE));
  const pitch = Math.min(chip + 8, (room - chip - BADGE) / (slots - 1));
  return {
    sheet,
    depth: Math.min(sheet * 0.56, step * 1.45),
    chip,
    step,
    x: (slot) => box.left + sheet + 6 + chip / 2 + slot * pitch,
    y: (level) => box.bottom - (level + 0.5) * step,
  };
}

/** The places in the sequence that each layer holds, in the order in which they are drawn. */
export function placesByLayer({ sequence, levels, placed, sorted }: Pile): number[][] {
  const layers = groupByLevel([...sequence.keys()], levels.slice(0, placed));
  if (sorted) for (const layer of layers) layer.sort((a, b) => sequence[a] - sequence[b]);
  return layers;
}
