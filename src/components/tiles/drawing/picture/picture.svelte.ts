import { PICTURE_SIDE, type PictureName } from '$lib/tiles/examples/pictures.ts';
import type { Size } from '$lib/tiles/rect.ts';
import { sitePath } from '$components/browser/address.ts';
import { load } from '../../../../loading/load.ts';
import { blobOf, createCanvas, loadImage } from './canvas.ts';

export interface Picture extends Size {
  readonly href: string;
}

const SHARPNESS = 2;
const canvases: Partial<Record<PictureName, Promise<HTMLCanvasElement>>> = {};
const bitmaps: Partial<Record<PictureName, string>> = $state({});
const asked = new Set<PictureName>();

export const pictureFile = (name: PictureName): string => sitePath(`/pictures/${name}.svg`);

export function paintedCanvas(name: PictureName): Promise<HTMLCanvasElement> {
  return (canvases[name] ??= load(() => loadImage(pictureFile(name))).then((image) => {
    const side = PICTURE_SIDE * SHARPNESS;
    const pen = createCanvas({ width: side, height: side });
    pen.drawImage(image, 0, 0, side, side);
    return pen.canvas;
  }));
}

async function makeBitmap(name: PictureName): Promise<void> {
  const address = URL.createObjectURL(await blobOf(await paintedCanvas(name), 'image/jpeg'));
  await (await loadImage(address)).decode();
  bitmaps[name] = address;
}

/** The SVG file at first, then a bitmap of it: each tile would redraw the SVG's thousands of shapes. */
export function builtIn(name: PictureName = 'town'): Picture {
  if (!import.meta.env.SSR && !asked.has(name)) {
    asked.add(name);
    // If this fails the SVG stays, which is only slower.
    makeBitmap(name).catch(() => undefined);
  }
  return { href: bitmaps[name] ?? pictureFile(name), width: PICTURE_SIDE, height: PICTURE_SIDE };
}
