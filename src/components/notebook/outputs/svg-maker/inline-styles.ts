import { compile } from 'css-select';
import { isTag, type AnyNode, type Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';

type Style = Record<string, string>;

/** The build writes it after the bundle: the components' rules, the weakest first. */
declare const STYLE_RULES: readonly (readonly [selector: string, style: Style])[];

const PAINT =
  /^(fill|stroke|font-(family|size|weight|style)|opacity|color$|text-anchor|dominant-baseline|paint-order|visibility|display|transform$|vector-effect|stop-color)/;

const rootStyle = (): Style =>
  Object.assign(
    {},
    ...STYLE_RULES.filter(([selector]) => selector === ':root').map(([, style]) => style),
  );

/** The innermost `var()` or `light-dark()` first, until none is left. */
function resolve(value: string, inherited: Style): string {
  const next = value.replace(
    /(var|light-dark)\(([^(),]*)(?:,([^()]*))?\)/g,
    (_, name, first, second) => {
      if (name === 'var') return inherited[first.trim()] ?? second?.trim() ?? 'none';
      return (inherited['color-scheme'] === 'dark' ? second : first).trim();
    },
  );
  return next === value ? value : resolve(next, inherited);
}

/** A colour or a font of the light theme. */
export const token = (name: string): string => resolve(`var(${name})`, rootStyle());

function ownStyle({ attribs }: Element): Style {
  const declarations = (attribs.style ?? '').split(';').filter((each) => each.includes(':'));
  return Object.fromEntries(declarations.map((each) => each.split(':').map((part) => part.trim())));
}

function expandFont({ font, ...style }: Style): Style {
  const [, weight = '400', size, family] = /^(?:(\d+) )?([\d.]+)px\S* (.+)$/.exec(font ?? '') ?? [];
  return size
    ? { 'font-weight': weight, 'font-size': size, 'font-family': family, ...style }
    : style;
}

/** An attribute has no units, and no `translateX`. */
function asTransformAttribute(css: string): string {
  return css
    .replace(/translateX\((.*?)\)/g, 'translate($1)')
    .replace(/translateY\((.*?)\)/g, 'translate(0 $1)')
    .replace(/px|deg|none/g, '');
}

const PASSED_DOWN = /^(--|color)/;

const RULES = STYLE_RULES.map(([selector, style]) => ({ selector, style: expandFont(style) }))
  .filter(({ style }) =>
    Object.keys(style).some((name) => PAINT.test(name) || PASSED_DOWN.test(name)),
  )
  .map(({ selector, style }) => ({
    matches: compile<AnyNode, Element>(selector, { xmlMode: true }),
    style,
  }));

/** Works out the cascade, and writes each mark's paint into its attributes. */
export function inlineStyles(page: AnyNode): void {
  function paint(element: Element, above: Style): void {
    const attributes = Object.entries(element.attribs).filter(([name]) => PAINT.test(name));
    const matched = RULES.filter(({ matches }) => matches(element)).map(({ style }) => style);
    const css: Style = Object.assign({}, ...matched, ownStyle(element));
    if (css.transform) css.transform = asTransformAttribute(css.transform);
    const style = { ...Object.fromEntries(attributes), ...css };
    const passedDown = Object.entries(style).filter(([name]) => PASSED_DOWN.test(name));
    const inherited =
      passedDown.length > 0 ? { ...above, ...Object.fromEntries(passedDown) } : above;
    for (const [name, value] of Object.entries(style)) {
      if (!PAINT.test(name)) continue;
      element.attribs[name] = resolve(
        value === 'currentColor' ? inherited.color : value,
        inherited,
      );
    }
    for (const child of element.children) if (isTag(child)) paint(child, inherited);
  }
  for (const top of DomUtils.getChildren(page)) if (isTag(top)) paint(top, rootStyle());
}
