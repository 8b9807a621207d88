import { encode } from 'uqr';

/** The bytes that the largest QR code, version 40, holds with the least error correction. */
export const MAX_QR_BYTES = 2953;
/** The blank margin that the standard asks for. */
const QUIET_SQUARES = 4;

export interface QrCode {
  /** Squares along a side, with the margin. */
  readonly size: number;
  /** The dark squares, as an SVG path. */
  readonly path: string;
}

/** Undefined if no QR code can hold the text. */
export function qrCodeOf(text: string): QrCode | undefined {
  if (new TextEncoder().encode(text).length > MAX_QR_BYTES) return undefined;
  const { size, data } = encode(text, { border: QUIET_SQUARES, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

/** The widest that fits with every square a whole number of the screen's pixels. */
export function crispWidth({ size }: QrCode, room: number, pixelRatio: number): number {
  const square = Math.floor((room * pixelRatio) / size);
  return square > 0 ? (square * size) / pixelRatio : room;
}
