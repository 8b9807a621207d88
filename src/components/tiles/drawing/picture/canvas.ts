import { InputError } from '$lib/input-error.ts';
import type { Size } from '$lib/tiles/rect.ts';

export function createCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new InputError('The browser has no memory left for this picture.');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export function loadImage(
  address: string,
  problem = 'The picture could not be read.',
): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new InputError(problem));
    image.src = address;
  });
}

export function blobOf(canvas: HTMLCanvasElement, type: 'image/png' | 'image/jpeg'): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const failure = new InputError('The browser has no memory left for this picture.');
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(failure)), type, 0.95);
  });
}
