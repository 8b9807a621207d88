import { PICTURE_SIDE, type PictureName } from '$lib/tiles/examples/pictures.ts';
import { createCanvas } from './canvas.ts';
import { paintedCanvas } from './picture.svelte.ts';

const known = new Map<PictureName, ImageData>();

export async function builtInPixels(name: PictureName): Promise<ImageData> {
  const kept = known.get(name);
  if (kept) return kept;
  const pen = createCanvas({ width: PICTURE_SIDE, height: PICTURE_SIDE });
  pen.drawImage(await paintedCanvas(name), 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  const pixels = pen.getImageData(0, 0, PICTURE_SIDE, PICTURE_SIDE);
  known.set(name, pixels);
  return pixels;
}
