import { Parser } from 'htmlparser2';
import { isTooNew, type Use } from './data.ts';
import { tooNewInValue } from './styles.ts';

export const tooNewInAttribute = (element, attribute): string[] =>
  [
    `html.elements.${element}`,
    `html.elements.${element}.${attribute}`,
    `html.global_attributes.${attribute}`,
  ].filter((feature) => isTooNew(feature));

/** Takes a page or a picture apart: its own uses, and the styles and scripts that are inside it. */
export function readMarkup(markup) {
  const found = { uses: [] as Use[], styles: [] as string[], scripts: [] as string[] };
  const seen = new Set();
  let inside;
  new Parser({
    onopentag(element, attributes) {
      if (element === 'style') inside = found.styles;
      if (element === 'script' && !attributes.type?.includes('json')) inside = found.scripts;
      inside?.push('');
      if (attributes.style) found.styles.push(attributes.style);
      for (const [name, value] of [['', ''], ...Object.entries(attributes)]) {
        const paint = /^(fill|stroke|stop-color)$/.test(name) ? value : '';
        const code = `<${element} ${name}="${paint}">`;
        if (seen.has(code)) continue;
        seen.add(code);
        const features = [...tooNewInAttribute(element, name), ...tooNewInValue(paint)];
        found.uses.push(...features.map((feature) => ({ feature, code })));
      }
    },
    ontext: (text) => inside && (inside[inside.length - 1] += text),
    onclosetag: () => (inside = undefined),
  }).end(markup);
  return found;
}
