import { fewestSwaps } from '../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { letter } from '../../src/lib/tiles/narrate/names.ts';

export const tile = (root, place) =>
  root.getByRole('button', { name: new RegExp(`^Tile ${letter(place)},`) });

/** The piece in each tile, as a screen reader is told it. */
export async function shownPieces(root) {
  const names = await root
    .getByRole('button', { name: /showing piece/ })
    .evaluateAll((tiles) => tiles.map((each) => each.ariaLabel));
  const letters = names.map((_, place) => letter(place));
  return names.map((name) => letters.indexOf(name.split(' ').at(-1)));
}

export async function makeSwaps(root, swaps, pick = (control) => control.click()) {
  for (const place of swaps.flat()) await pick(tile(root, place));
}

export const solve = async (root, pick) =>
  makeSwaps(root, fewestSwaps(await shownPieces(root)), pick);

/** A picture file of coloured blocks. The top `sky` of it is plain blue; `holes` leaves gaps. */
export async function makePhoto(
  page,
  { width, height, type = 'image/png', sky = 0, holes = false },
) {
  const address = await page.evaluate(
    ([width, height, type, sky, holes]) => {
      const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext(
        '2d',
      );
      const block = Math.ceil(Math.max(width, height) / 24);
      for (let y = 0, n = 0; y < height; y += block) {
        for (let x = 0; x < width; x += block, n++) {
          pen.fillStyle = `hsl(${(n * n * 37) % 360} 80% ${15 + ((n * 13) % 41)}%)`;
          if (!holes || n % 5 > 1) pen.fillRect(x, y, block, block);
        }
      }
      pen.fillStyle = 'rgb(110 170 230)';
      pen.fillRect(0, 0, width, height * sky);
      return pen.canvas.toDataURL(type);
    },
    [width, height, type, sky, holes],
  );
  return { name: 'photo', mimeType: type, buffer: Buffer.from(address.split(',')[1], 'base64') };
}

/** Marks a JPEG with EXIF orientation 6: show it turned a quarter clockwise. */
export function heldUpright(jpeg) {
  const exif = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
    'hex',
  );
  return {
    ...jpeg,
    buffer: Buffer.concat([jpeg.buffer.subarray(0, 2), exif, jpeg.buffer.subarray(2)]),
  };
}

/** An image's pixels, as the browser decodes it. */
export async function pixelsOf(page, address) {
  const { width, height, base64 } = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const { width, height } = image;
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    pen.drawImage(image, 0, 0);
    const bytes = pen.getImageData(0, 0, width, height).data;
    return {
      width,
      height,
      base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
    };
  }, address);
  const data = Buffer.from(base64, 'base64');
  return {
    width,
    height,
    data,
    at: (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))],
  };
}
