import { download } from './files.ts';

const PAINT =
  /^(fill|stroke|font-(family|size|weight|style)|opacity|text-anchor|dominant-baseline|paint-order|visibility|display|transform|translate|stop-color)/;

/** XML has no way to write these, not even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/**
 * Saves a drawing as it looks now, with its styles written into it so that it opens anywhere.
 * Marks with `data-editing-aid`, such as handles and prompts, are left out.
 */
export function saveSvg(name: string, svg: SVGSVGElement): void {
  for (const animation of svg.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((original, index) => {
    const style = getComputedStyle(original);
    const declarations = [...style]
      .filter((property) => PAINT.test(property))
      .map((property) => `${property}:${style.getPropertyValue(property)}`)
      .filter((declaration) => !/^(transform|translate):none$/.test(declaration));
    copies[index].setAttribute('style', declarations.join(';'));
  });
  copy.querySelectorAll('[data-editing-aid]').forEach((aid) => aid.remove());
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  copy.setAttribute('style', `background:${getComputedStyle(document.body).backgroundColor}`);
  const xml = new XMLSerializer().serializeToString(copy).replace(NOT_XML, '\uFFFD');
  download(name, xml, 'image/svg+xml');
}
