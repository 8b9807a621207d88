import { InputError } from '../../input-error.ts';
import { sizeText } from '../narrate/names.ts';
import { PICTURE_SIDE } from '../examples/pictures.ts';
import { area, type Size } from '../rect.ts';
import { MAX_PICTURE_SIDE } from '../settings.ts';

const MAX_MEGAPIXELS = 50;

/** The size at which a photo is cut: a large one is scaled down, and a small one up. */
export function workingSize(photo: Size): Size {
  if (area(photo) > MAX_MEGAPIXELS * 1e6) {
    throw new InputError(
      `This photo is ${sizeText(photo)} pixels, which is over the limit of ${MAX_MEGAPIXELS} megapixels. Save a smaller copy and try that.`,
    );
  }
  if (!(area(photo) > 0))
    throw new InputError('This picture has no size. Save it as a JPEG or PNG and try that.');
  const longer = Math.max(photo.width, photo.height);
  const scale = Math.max(PICTURE_SIDE, Math.min(MAX_PICTURE_SIDE, longer)) / longer;
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return { width: scaled(photo.width), height: scaled(photo.height) };
}
