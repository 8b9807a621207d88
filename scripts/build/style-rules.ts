import { parse as parseSelectors, stringify, type Selector } from 'css-what';
import { parse, type Container } from 'postcss';

export type StyleRule = [selector: string, style: Record<string, string>];

const [ID, CLASS, TAG] = [1_000_000, 1000, 1];
/** A saved picture is never pointed at, and has nothing but marks in it. */
const NEVER_MATCHES = /::|:(hover|focus|active)/;

function specificity(selector: readonly Selector[]): number {
  const weights = selector.map((part) => {
    if (part.type === 'tag') return TAG;
    if (part.type === 'attribute') return part.name === 'id' ? ID : CLASS;
    if (part.type !== 'pseudo' || part.name === 'where') return 0;
    return Array.isArray(part.data) ? Math.max(...part.data.map(specificity)) : CLASS;
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

function rulesIn(container: Container, parent = ''): StyleRule[] {
  return (container.nodes ?? []).flatMap((node) => {
    if (node.type !== 'rule') return [];
    const selector = node.selector.replaceAll('&', `:is(${parent})`);
    const declarations = node.nodes.flatMap((each) =>
      each.type === 'decl' ? [[each.prop, each.value]] : [],
    );
    return [[selector, Object.fromEntries(declarations)], ...rulesIn(node, selector)];
  });
}

/** One selector a rule, without nesting or at-rules, in the order in which they override. */
export function styleRules(css: string): StyleRule[] {
  return rulesIn(parse(css))
    .filter(([selectors]) => !NEVER_MATCHES.test(selectors))
    .flatMap(([selectors, style]) =>
      parseSelectors(selectors).map((selector) => ({ selector, style })),
    )
    .sort((a, b) => specificity(a.selector) - specificity(b.selector))
    .map(({ selector, style }) => [stringify([selector]), style]);
}
