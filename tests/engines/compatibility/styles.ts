import { parse } from 'postcss';
import { entryOf, featuresUnder, isTooNew, namesUnder, tooNewByName, type Use } from './data.ts';

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const withoutStrings = (text) => text.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, '');

/** MDN names functions and units in a feature's description, or else by its key. */
function spellings(feature) {
  const description = entryOf(feature).__compat?.description ?? '';
  return captures(description, /<code>([\w()-]+)<\/code>/g);
}

const FUNCTIONS = tooNewByName(
  featuresUnder('css.types').flatMap((feature) => {
    const key = feature.split('.').at(-1);
    return spellings(feature).includes(`${key}()`) ? [[key, feature]] : [];
  }),
);
const UNITS = tooNewByName(
  namesUnder('css.types.length')
    .map((name) => `css.types.length.${name}`)
    .flatMap((feature) => spellings(feature).map((unit) => [unit, feature])),
);

export const tooNewInValue = (value): string[] =>
  [
    ...captures(value, /(?<![\w.-])([a-z-]+)\(/g).map((name) => FUNCTIONS.get(name)),
    ...captures(value, /(?<![\w#-])-?[\d.]+([a-z]+)\b/g).map((unit) => UNITS.get(unit)),
  ].filter(Boolean);

export const tooNewInSelector = (selector): string[] =>
  [
    ...captures(withoutStrings(selector), /(?<!\\):([a-z][a-z-]*)/g),
    ...(selector.includes('&') ? ['nesting'] : []),
  ]
    .map((name) => `css.selectors.${name}`)
    .filter((feature) => isTooNew(feature));

export function tooNewInMediaQuery(query): string[] {
  const names = captures(query, /\((?:min-|max-)?([a-z-]+)/g);
  // `not (…)` with no media type came with `or`, and MDN has no entry of its own for it.
  if (/\bor\b|\bnot\s*\(/.test(query)) names.push('or_syntax');
  if (/[<>]/.test(query)) names.push('range_syntax');
  return names.map((name) => `css.at-rules.media.${name}`).filter((feature) => isTooNew(feature));
}

export function tooNewInDeclaration({ prop, value, parent }): string[] {
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    parent?.some((other) => other.prop === prefix + prop),
  );
  const property =
    parent?.type === 'atrule' && parent.name === 'font-face'
      ? `css.at-rules.font-face.${prop}`
      : `css.properties.${prop}`;
  if (!prop.startsWith('-') && isTooNew(property, prefixes)) return [property];
  const plain = withoutStrings(value);
  const keywords = captures(plain, /(?<![\w-])([a-z][a-z-]*)/g).map(
    (word) => `${property}.${word}`,
  );
  return [
    ...keywords.filter((feature) => prefixes.length === 0 && isTooNew(feature)),
    ...tooNewInValue(plain),
  ];
}

/** An old browser keeps the earlier value, unless `var()` hides the new one from its parser. */
function hasFallback(declaration) {
  const { prop, value, parent } = declaration;
  if (prop.startsWith('--') || value.includes('var(')) return false;
  return parent.nodes
    .slice(0, parent.index(declaration))
    .some((other) => other.prop === prop && tooNewInDeclaration(other).length === 0);
}

export function tooNewInNode(node): string[] {
  if (node.type === 'decl') return tooNewInDeclaration(node);
  const nesting = node.parent.type === 'rule' ? ['css.selectors.nesting'] : [];
  if (node.type === 'rule') return [...nesting, ...tooNewInSelector(node.selector)];
  if (node.type !== 'atrule') return [];
  if (node.name === 'media') return [...nesting, ...tooNewInMediaQuery(node.params)];
  return [...nesting, `css.at-rules.${node.name}`].filter((feature) => isTooNew(feature));
}

const isFeatureTest = (node) => node.name === 'supports' && !node.params.startsWith('not');

function usesIn(node): Use[] {
  if (isFeatureTest(node) || (node.type === 'decl' && hasFallback(node))) return [];
  const features = node.type === 'root' ? [] : tooNewInNode(node);
  if (node.type === 'decl') {
    return features.map((feature) => ({ feature, code: `${node.parent.selector ?? ''}{${node}}` }));
  }
  // One unknown selector voids a whole list, so each of the list is reported.
  const codes = node.selectors ?? [`@${node.name} ${node.params}`];
  const own = features.flatMap((feature) => codes.map((code) => ({ feature, code })));
  return own.length > 0 ? own : (node.nodes ?? []).flatMap(usesIn);
}

/** What a style sheet, or a `style` attribute, uses that one of the oldest browsers lacks. */
export const tooNewInStyles = (css): Use[] => usesIn(parse(css));
