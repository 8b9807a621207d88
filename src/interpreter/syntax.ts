import { parse, type AnyNode, type Program } from 'acorn';

export const parseScript = (script: string): Program =>
  parse(script, { ecmaVersion: 'latest', locations: true, preserveParens: true });

/** In the order of the text. */
export const childrenOf = (node: AnyNode): AnyNode[] =>
  // A shorthand property's key and value may be one node.
  [...new Set(Object.values(node).flat())]
    .filter((value): value is AnyNode => typeof value?.type === 'string')
    .sort((a, b) => a.start - b.start);

export const contains = (node: AnyNode, test: (node: AnyNode) => boolean): boolean =>
  test(node) || childrenOf(node).some((child) => contains(child, test));
