import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
import type { Puzzle } from '$lib/tiles/puzzle.ts';
import { splitPicture } from '$lib/tiles/algorithms/split.ts';
import { download } from '$components/browser/files.ts';
import { blobOf, createCanvas, loadImage } from '../drawing/picture/canvas.ts';
import { paintedCanvas, type Picture } from '../drawing/picture/picture.svelte.ts';

/** Saves the board as it stands, at the full size of the picture. */
export async function savePng(
  { picture, settings }: Puzzle,
  shows: Shuffle,
  { href }: Picture,
): Promise<void> {
  const source = await (picture ? paintedCanvas(picture) : loadImage(href));
  const scale = source.width / settings.width;
  const boxes = splitPicture(settings).map(
    ({ x, y, width, height }) => [x * scale, y * scale, width * scale, height * scale] as const,
  );
  const pen = createCanvas(source);
  shows.forEach((piece, place) => pen.drawImage(source, ...boxes[piece], ...boxes[place]));
  pen.strokeStyle = '#fffdf8';
  pen.lineWidth = settings.border * scale;
  for (const box of boxes) pen.strokeRect(...box);
  download('distorted.png', await blobOf(pen.canvas, 'image/png'), 'image/png');
}
