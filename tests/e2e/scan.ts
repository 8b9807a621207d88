import { readFileSync } from 'node:fs';

/** Decodes a PNG with jsQR, in the browser because Node has no PNG reader. */
export async function scan(page, png) {
  await page.evaluate(readFileSync(new URL(import.meta.resolve('jsqr')), 'utf8'));
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return window.jsQR(context.getImageData(0, 0, width, height).data, width, height)?.data;
  }, png.toString('base64'));
}
