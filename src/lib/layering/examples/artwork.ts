import { shapeOfRegion, type Shape } from '../shape.ts';

const between = (value: number, low: number, high: number): boolean => low < value && value < high;

/** Repeats one wedge eight times, as a kaleidoscope does. `out` runs along an axis, `off` across it. */
function mirrored(contains: (out: number, off: number) => boolean): Shape {
  return shapeOfRegion((x, y) => {
    const [across, down] = [Math.abs(x), Math.abs(y)];
    return contains(Math.max(across, down), Math.min(across, down));
  });
}

/** Repeats one quarter four times, turning it each time. */
function turned(contains: (x: number, y: number) => boolean): Shape {
  return shapeOfRegion((x, y) =>
    x * y > 0 ? contains(Math.abs(x), Math.abs(y)) : contains(Math.abs(y), Math.abs(x)),
  );
}

const sawtooth = (along: number): number => 1 - Math.abs((along % 2) - 1);

function tulip(out: number, off: number): boolean {
  const bulb = off > 1 && out < 2;
  const outerPetal = between(off, 2, 4) && out - off < 2;
  const innerPetal = off > 4 && out < 5;
  return bulb || outerPetal || innerPetal;
}

/** The course's quilt blocks. The first seven give the classic table. Links depend on all twelve. */
export const ARTWORK: readonly { readonly name: string; readonly shape: Shape }[] = [
  { name: 'Lattice', shape: mirrored((out, off) => between(out, 2, 3) || between(off, 2, 3)) },
  { name: 'Star', shape: mirrored((out, off) => off < 2 && out - off < 2) },
  { name: 'Frame', shape: mirrored((out, off) => out > 4 && off < 5 && out < 5 + sawtooth(off)) },
  { name: 'Diamond', shape: mirrored((out, off) => between(out + off, 4, 6)) },
  { name: 'Windmill', shape: turned((x, y) => y < 2 && y < x && x + y < 6) },
  { name: 'Arrows', shape: mirrored((out, off) => out > 2 && (out % 2) + off < 2) },
  { name: 'Tulips', shape: mirrored(tulip) },
  { name: 'Corners', shape: mirrored((out, off) => out + off > 9 || (out > 5 && off > 3)) },
  { name: 'Jewel', shape: mirrored((out, off) => out + off < 3) },
  { name: 'Peaks', shape: mirrored((out, off) => out - off > 3) },
  {
    name: 'Wreath',
    shape: mirrored((out, off) => out < 4 && out + off < 6 && (out > 3 || out + off > 4)),
  },
  { name: 'Beads', shape: mirrored((out, off) => Math.floor(out) === Math.floor(off)) },
];
