import { download } from './files.ts';

const PAINT =
  /^(fill|stroke|font-(family|size|weight|style)|opacity|text-anchor|dominant-baseline|paint-order|visibility|display|transform|translate|stop-color)/;

/** Saves a drawing as it looks now, with its styles written into it so that it opens anywhere. */
export function saveSvg(name: string, svg: SVGSVGElement): void {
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
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  copy.setAttribute('style', `background:${getComputedStyle(document.body).backgroundColor}`);
  download(name, new XMLSerializer().serializeToString(copy), 'image/svg+xml');
}
