import type { AnyNode } from 'acorn';
import { blockNames, isFunction, lexicalNames, namesIn, varNames } from '../../observe/scopes.ts';
import { childrenOf } from '../../syntax.ts';

/** The names that mean something of this node's own inside it. */
function namesBoundBy(node: AnyNode): string[] {
  if (isFunction(node)) {
    const own = node.type === 'FunctionExpression' ? namesIn(node.id) : [];
    return [...own, ...node.params.flatMap(namesIn), ...varNames(node.body)];
  }
  switch (node.type) {
    case 'BlockStatement':
      return blockNames(node.body);
    case 'StaticBlock':
      return [...blockNames(node.body), ...node.body.flatMap(varNames)];
    case 'SwitchStatement':
      return blockNames(node.cases.flatMap(({ consequent }) => consequent));
    case 'ForStatement':
      return lexicalNames(node.init);
    case 'ForInStatement':
    case 'ForOfStatement':
      return lexicalNames(node.left);
    case 'CatchClause':
      return namesIn(node.param);
    default:
      return [];
  }
}

export type Visit = (node: AnyNode, parent: AnyNode, locals: readonly string[]) => void;

/** Visits all that is inside `parent`, in the order of the text, with the names that are not global there. */
export function walk(parent: AnyNode, visit: Visit, outer: readonly string[] = []): void {
  const bound = namesBoundBy(parent);
  const locals = bound.length > 0 ? [...outer, ...bound] : outer;
  for (const node of childrenOf(parent)) {
    visit(node, parent, locals);
    walk(node, visit, locals);
  }
}

function namesField(node: AnyNode, parent: AnyNode): boolean {
  if (!('computed' in parent) || parent.computed) return false;
  if (parent.type === 'MemberExpression') return parent.property === node;
  return 'key' in parent && parent.key === node && parent.value !== node;
}

/** The global variables that a function may use, given the names that are local around it. */
export function globalsUsedBy(root: AnyNode, outer: readonly string[]): string[] {
  const names = new Set<string>();
  const visit: Visit = (node, parent, locals) => {
    if (node.type !== 'Identifier' || locals.includes(node.name)) return;
    if (!namesField(node, parent)) names.add(node.name);
  };
  walk(root, visit, outer);
  return [...names];
}
