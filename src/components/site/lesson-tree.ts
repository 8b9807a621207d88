import type { HastNode, HastVisitorInstance } from 'satteri';
import { idOfView } from '../../lib/outline.ts';

export type Component = Extract<HastNode, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;
type Imports = Parameters<NonNullable<HastVisitorInstance['mdxjsEsm']>>[0];

/** The path of each Svelte component that a lesson imports, by the name that it gives it. */
export type IslandPaths = ReadonlyMap<string, string>;

export function noteImports(node: Imports, paths: Map<string, string>): void {
  for (const statement of node.parseExpression()?.body ?? []) {
    if (statement.type !== 'ImportDeclaration') continue;
    const path = String(statement.source.value);
    if (!path.endsWith('.svelte')) continue;
    for (const { local } of statement.specifiers) paths.set(local.name, path);
  }
}

export const childrenOf = (node: HastNode): HastNode[] =>
  'children' in node ? (node.children as HastNode[]) : [];

/** In the order in which they are read, itself first. */
export const descendants = (node: HastNode): HastNode[] => [
  node,
  ...childrenOf(node).flatMap(descendants),
];

export const textOf = (node: HastNode): string =>
  node.type === 'text' ? node.value : childrenOf(node).map(textOf).join('');

export const isComponent = (node: HastNode): node is Component =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const isNamed = (node: HastNode, name: string): boolean =>
  isComponent(node) && node.name === name;

export const isHeading = (node: HastNode): boolean =>
  node.type === 'element' && /^h[2-6]$/.test(node.tagName);

/** Undefined if it is missing, or is an expression. */
export function attributeOf(node: HastNode, name: string): string | undefined {
  const attributes = isComponent(node) ? node.attributes : [];
  const value = attributes.find((each) => 'name' in each && each.name === name)?.value;
  return typeof value === 'string' ? value : undefined;
}

/** The id of the figure or the exercise that this node shows, if it comes from that folder. */
export function viewId(
  node: HastNode,
  folder: 'figures' | 'exercises',
  paths: IslandPaths,
): string | undefined {
  const path = isComponent(node) ? paths.get(node.name ?? '') : undefined;
  return path?.split('/').at(-2) === folder ? idOfView(path) : undefined;
}

export const component = (
  name: string,
  attributes: Record<string, string | undefined>,
  children: HastNode[] = [],
): HastNode =>
  ({
    type: 'mdxJsxFlowElement',
    name,
    attributes: Object.entries(attributes)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ({ type: 'mdxJsxAttribute', name: key, value })),
    children,
  }) as HastNode;
