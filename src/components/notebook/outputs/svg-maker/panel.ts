import { selectAll, selectOne } from 'css-select';
import serialise from 'dom-serializer';
import { Element, type AnyNode } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { render } from 'svelte/server';
import { UNMEASURED_WIDTH } from '$components/drawing/unmeasured-width.ts';
import { dataOf, viewName, viewOf, type Drawn } from '../views.ts';
import { inlineStyles } from './inline-styles.ts';

/** Some SVG, with its top left corner at the origin. */
export interface Panel {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
}

type SvgFiles = Readonly<Record<string, () => string>>;

const svgFiles: SvgFiles = Object.assign(
  {},
  ...Object.values(
    import.meta.glob<SvgFiles>('../../../*/notebook/svg-files.ts', {
      eager: true,
      import: 'svgFiles',
    }),
  ),
);

const UNUSED_ATTRIBUTE = /^(class|style|role|tabindex|pointer-events|aria-.*|data-.*)$/;

const all = (selector: string, root: AnyNode): Element[] =>
  selectAll<AnyNode, Element>(selector, root, { xmlMode: true });

/** HTML, but with the capitals in SVG's names kept. */
const parse = (html: string): AnyNode =>
  parseDocument(html.replace(/<!--.*?-->/gs, ''), {
    lowerCaseTags: false,
    lowerCaseAttributeNames: false,
  });

/** Each picture goes in once, however many tiles show a part of it. */
function embedImages(stage: Element): Element[] {
  const pictures = new Map<string, Element>();
  for (const image of all('image', stage)) {
    const { href, ...place } = image.attribs;
    const picture =
      pictures.get(href) ?? all('svg', parseDocument(svgFiles[href](), { xmlMode: true }))[0];
    picture.attribs.id ??= `picture${pictures.size}`;
    pictures.set(href, picture);
    DomUtils.replaceElement(
      image,
      new Element('use', { ...place, href: `#${picture.attribs.id}` }),
    );
  }
  return [...pictures.values()];
}

function tidy(element: Element, id: string): void {
  for (const [name, value] of Object.entries(element.attribs)) {
    const isReference = name === 'href' || value.startsWith('url(');
    if (name === 'id') element.attribs.id = `${id}-${value}`;
    else if (isReference) element.attribs[name] = value.replace('#', `#${id}-`);
    else element.attribs[name] = value.replace(/(\.\d{3})\d+/g, '$1');
  }
  const kept = Object.entries(element.attribs).filter(([name]) => !UNUSED_ATTRIBUTE.test(name));
  element.attribs = Object.fromEntries(kept);
}

/** Draws with the page's own component. Every id in the result starts with `id`. */
export async function drawPanel(output: Drawn, wanted: number, id: string): Promise<Panel> {
  const view = await viewOf(viewName(output));
  const drawAt = (width: number): AnyNode =>
    parse(
      render(view, {
        props: { data: dataOf(output) },
        context: new Map([[UNMEASURED_WIDTH, width]]),
      }).body,
    );
  let page = drawAt(wanted);
  // A drawing that would scroll on a page is drawn as wide as it asks to be.
  const scrolled = selectOne<AnyNode, Element>('div[style*="min-width"]', page);
  const least = Number(/min-width: *(\d+)px/.exec(scrolled?.attribs.style ?? '')?.[1]);
  if (least > wanted) page = drawAt(least);

  const [stage] = all('.stage > svg', page);
  const shared = all('svg[width="0"] > defs > *', page);
  inlineStyles(page);
  const defs = new Element('defs', {}, [...shared, ...embedImages(stage)]);
  const [, , width, height] = stage.attribs.viewBox.split(' ').map(Number);
  const { viewBox: _, ...inherited } = stage.attribs;
  const group = new Element('g', inherited, [defs, ...stage.children]);
  for (const element of DomUtils.findAll(() => true, [group])) tidy(element, id);
  return { markup: serialise(group, { xmlMode: true, encodeEntities: 'utf8' }), width, height };
}
