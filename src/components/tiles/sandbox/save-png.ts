import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
import { wrongPlaces } from '$lib/tiles/algorithms/par.ts';
import type { Puzzle } from '$lib/tiles/puzzle.ts';
import { splitPicture } from '$lib/tiles/algorithms/split.ts';
import { download } from '$components/browser/files.ts';
import { blobOf, createCanvas, loadImage } from '../drawing/picture/canvas.ts';
import { paintedCanvas, type Picture } from '../drawing/picture/picture.svelte.ts';

const THINNEST_BORDER = 1.5;

/** A canvas cannot read the theme's variables, so an element works the colour out. */
function cardColour(): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = 'var(--card)';
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Saves the board as the screen shows it, at full size. Solved, it is the picture and no more. */
export async function savePng(
  { picture, settings, groups }: Puzzle,
  shows: Shuffle,
  { href }: Picture,
): Promise<void> {
  const source = await (picture ? paintedCanvas(picture) : loadImage(href));
  const scale = source.width / settings.width;
  const boxes = splitPicture(settings).map(
    ({ x, y, width, height }) => [x * scale, y * scale, width * scale, height * scale] as const,
  );
  const pen = createCanvas(source);
  pen.drawImage(source, 0, 0);
  if (wrongPlaces(shows, groups).length > 0) {
    shows.forEach((piece, place) => {
      if (piece !== place) pen.drawImage(source, ...boxes[piece], ...boxes[place]);
    });
    pen.strokeStyle = cardColour();
    pen.lineWidth = Math.max(settings.border, THINNEST_BORDER) * scale;
    for (const box of boxes) pen.strokeRect(...box);
  }
  download('distorted.png', await blobOf(pen.canvas, 'image/png'), 'image/png');
}
