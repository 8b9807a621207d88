import { workingSize } from '$lib/tiles/read/photo-size.ts';
import { quote } from '$lib/words.ts';
import { blobOf, createCanvas, loadImage } from '../drawing/picture/canvas.ts';
import type { Picture } from '../drawing/picture/picture.svelte.ts';

export interface Photo extends Picture {
  readonly pixels: ImageData;
}

/** Scaled up this much, a picture is pixel art, and looks best with hard edges. */
const BLOCKY_FROM = 6;

/** Decodes off the main thread where the browser can, and where it turns the photo upright too. */
async function decode(file: File, image: HTMLImageElement): Promise<ImageBitmap | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap?.width === image.naturalWidth) return bitmap;
  bitmap?.close();
  return undefined;
}

/** Dark behind a light picture and light behind a dark one, so that neither vanishes. */
function backing({ data }: ImageData): string {
  let lightness = 0;
  for (let pixel = 0; pixel < data.length; pixel += 4 * 7) {
    lightness += (data[pixel] + data[pixel + 1] + data[pixel + 2] - 3 * 160) * data[pixel + 3];
  }
  return lightness > 0 ? '#2c2935' : '#f1eadb';
}

/** The caller revokes the photo's `href` when done with it. Throws `InputError`. */
export async function readPhoto(file: File): Promise<Photo> {
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(
      address,
      `This browser cannot read ${quote(file.name)} as a picture. Save it as a JPEG or PNG, or take a screenshot of it, and try that.`,
    );
    const { width, height } = workingSize({
      width: image.naturalWidth,
      height: image.naturalHeight,
    });
    const bitmap = await decode(file, image);
    const pen = createCanvas({ width, height });
    pen.imageSmoothingEnabled = !bitmap || width < BLOCKY_FROM * bitmap.width;
    pen.drawImage(bitmap ?? image, 0, 0, width, height);
    bitmap?.close();
    pen.fillStyle = backing(pen.getImageData(0, 0, width, height));
    pen.globalCompositeOperation = 'destination-over';
    pen.fillRect(0, 0, width, height);
    const href = URL.createObjectURL(await blobOf(pen.canvas, 'image/jpeg'));
    return { href, width, height, pixels: pen.getImageData(0, 0, width, height) };
  } finally {
    URL.revokeObjectURL(address);
  }
}
