import { createContext } from 'svelte';
import { makeScale, type Axis, type Scale, type Value } from './scale.ts';

export type Point = readonly [x: Value, y: Value];
export type Margin = Partial<Record<'left' | 'right' | 'top' | 'bottom', number>>;

/** The scales, and the edges of the area that the marks are drawn in. */
export interface Frame extends Required<Margin> {
  readonly x: Scale;
  readonly y: Scale;
}

/** How a series looks, in its marks and in a legend. */
export interface Series {
  name: string;
  colour: string;
  dashed?: boolean;
}

export const [getFrame, setFrame] = createContext<() => Frame>();

export const DASHES = '6 4';

/** 12 px type is about 7 px a character. */
export const labelWidth = (text = ''): number => text.length * 7;

/** A margin that is not given is as wide as the axes' labels need. */
export function fitFrame(width: number, height: number, x: Axis, y: Axis, margin: Margin): Frame {
  const top = margin.top ?? (y.title ? 30 : 10);
  const bottom = height - (margin.bottom ?? (x.title ? 44 : 22));
  const yScale = makeScale(y, [bottom, top]);
  const widest = Math.max(0, ...yScale.ticks.map(({ text }) => labelWidth(text)));
  const left = margin.left ?? widest + 14;
  const lastLabel = makeScale(x, [left, width]).ticks.at(-1)?.text;
  const right = width - (margin.right ?? Math.max(16, labelWidth(lastLabel) / 2));
  return { left, right, top, bottom, x: makeScale(x, [left, right]), y: yScale };
}

/** In pixels, without the points that have no place on the scales. */
export function place({ x, y }: Frame, points: readonly Point[]): [number, number][] {
  return points
    .map((point): [number, number] => [x.at(point[0]), y.at(point[1])])
    .filter((pixels) => pixels.every(Number.isFinite));
}

export const asPoints = (pixels: readonly (readonly number[])[]): string =>
  pixels.map((point) => point.map((each) => each.toFixed(1))).join(' ');

/** Moves heights apart until they are `gap` from one another and none is below `lowest`. */
export function spread(heights: readonly number[], gap: number, lowest: number): number[] {
  const order = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  const moved = [...heights];
  let limit = -Infinity;
  for (const index of order) limit = moved[index] = Math.max(moved[index], limit + gap);
  limit = lowest + gap;
  for (const index of order.reverse()) limit = moved[index] = Math.min(moved[index], limit - gap);
  return moved;
}
