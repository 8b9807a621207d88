import { PICTURE_SIDE } from '$lib/tiles/examples/pictures.ts';

/** Markup: one element, or a list of them nested to any depth. */
export type Art = string | readonly Art[];

const flat = (art: Art): string => (typeof art === 'string' ? art : art.map(flat).join(''));

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const circle = (x: number, y: number, radius: number, fill: string): Art =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string): Art =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  round = 0,
): Art =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"${round ? ` rx="${round}"` : ''} fill="${fill}"/>`;

export const shape = (path: string, fill: string): Art => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, stroke: string, width: number, dashes?: string): Art =>
  `<path d="${path}" stroke="${stroke}" stroke-width="${width}"${dashes ? ` stroke-dasharray="${dashes}"` : ''}/>`;

interface Pose {
  scale?: number;
  turn?: number;
  mirrored?: boolean;
}

export function at(x: number, y: number, pose: Pose, ...art: Art[]): Art {
  const { scale = 1, turn = 0, mirrored = false } = pose;
  // Every digit is weight in each lesson on tiles.
  const [size, angle] = [Number(scale.toFixed(scale < 0.5 ? 2 : 1)), 3 * Math.round(turn / 3)];
  const transform = [
    x || y ? `translate(${Math.round(x)} ${Math.round(y)})` : '',
    angle ? `rotate(${angle})` : '',
    mirrored ? `scale(${-size} ${size})` : size === 1 ? '' : `scale(${size})`,
  ];
  return `<g transform="${transform.join('')}">${flat(art)}</g>`;
}

/** Copies of `art` turned evenly about the origin, as petals are. */
export const around = (count: number, art: Art): Art =>
  times(count, (index) => `<g transform="rotate(${(360 * index) / count})">${flat(art)}</g>`);

function stops(colours: readonly string[]): string {
  const share = (index: number): number => (100 * index) / (colours.length - 1);
  return flat(
    colours.map((colour, index) => `<stop offset="${share(index)}%" stop-color="${colour}"/>`),
  );
}

/** A full-width band that fades through the colours from top to bottom. */
export const wash = (top: number, bottom: number, colours: readonly string[]): Art => [
  `<linearGradient id="wash${top}" x2="0.25" y2="1">${stops(colours)}</linearGradient>`,
  box(0, top, PICTURE_SIDE, bottom - top, `url(#wash${top})`),
];

/** Defines the paint `url(#<id>)`, which fades out from the middle of a shape. */
export const glowPaint = (id: string, colour: string): Art =>
  `<radialGradient id="${id}">${stops([`${colour}cc`, `${colour}44`, `${colour}00`])}</radialGradient>`;

export const cloud = (light: string, shade: string): Art => [
  shape('M-50 0a12 12 0 0 1 10-19a19 19 0 0 1 31-13a22 22 0 0 1 38 12a13 13 0 0 1 21 20z', light),
  shape('M-50 0q14-9 27-3q16-10 32-2q20-9 41 5q-50 7-100 0z', shade),
];

export const bird = (colour: string): Art => line('M-9-2q5-5 9 2q4-7 9-2', colour, 2);

export function picture(...art: Art[]): string {
  const body = flat(art).replace(/\d+\.\d{4,}(e-\d+)?/g, (long) =>
    String(Number(Number(long).toFixed(Number(long) < 6 ? 1 : 0))),
  );
  const size = `width="${PICTURE_SIDE}" height="${PICTURE_SIDE}" viewBox="0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} fill="none" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
}
