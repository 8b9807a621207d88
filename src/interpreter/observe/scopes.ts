import type { AnyNode } from 'acorn';
import { childrenOf } from '../syntax.ts';

export type FunctionNode = Extract<AnyNode, { params: unknown }>;

export const isFunction = (node: AnyNode): node is FunctionNode => 'params' in node;

/** What a pattern such as `[a, { b: c.d }]` assigns to: names, and members. */
export function targetsOf(pattern: AnyNode | null | undefined): AnyNode[] {
  switch (pattern?.type) {
    case 'Identifier':
    case 'MemberExpression':
      return [pattern];
    case 'ArrayPattern':
      return pattern.elements.flatMap(targetsOf);
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => targetsOf('value' in each ? each.value : each));
    case 'AssignmentPattern':
      return targetsOf(pattern.left);
    case 'RestElement':
      return targetsOf(pattern.argument);
    case 'ParenthesizedExpression':
    case 'ChainExpression':
      return targetsOf(pattern.expression);
    default:
      return [];
  }
}

export const namesIn = (pattern: AnyNode | null | undefined): string[] =>
  targetsOf(pattern).flatMap((target) => (target.type === 'Identifier' ? [target.name] : []));

/** The variables of a `let` or a `const`. */
export const lexicalNames = (node: AnyNode | null | undefined): string[] =>
  node?.type === 'VariableDeclaration' && node.kind !== 'var'
    ? node.declarations.flatMap(({ id }) => namesIn(id))
    : [];

/** Every name that these statements keep to their block. */
export const blockNames = (statements: readonly AnyNode[]): string[] =>
  statements.flatMap((node) =>
    node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration'
      ? namesIn(node.id)
      : lexicalNames(node),
  );

/** The `var`s of a function's body, or of the program. */
export function varNames(node: AnyNode): string[] {
  if (isFunction(node) || node.type === 'StaticBlock') return [];
  if (node.type !== 'VariableDeclaration') return childrenOf(node).flatMap(varNames);
  return node.kind === 'var' ? node.declarations.flatMap(({ id }) => namesIn(id)) : [];
}

/** What is known at one place in a program. */
export interface Scope {
  /** How many functions it is inside. */
  readonly depth: number;
  /** Its own function's variables that are sure to be past their declarations, so safe to read. */
  readonly readable: readonly string[];
  /** Every name declared around it. */
  readonly declared: readonly string[];
  /** Inside a `try` whose `finally` will run before the function returns. */
  readonly beforeFinally?: boolean;
  /** Inside a `with` or a static block, where a name may not be the variable that it seems. */
  readonly unwatched?: boolean;
}

/** Enters a block. Its names hide the outer ones at once, though they cannot be read yet. */
export const hiding = (scope: Scope, names: readonly string[]): Scope => ({
  ...scope,
  readable: scope.readable.filter((name) => !names.includes(name)),
  declared: [...scope.declared, ...names],
});

export const showing = (scope: Scope, names: readonly string[]): Scope => ({
  ...scope,
  readable: [...new Set([...scope.readable, ...names])],
  declared: [...scope.declared, ...names],
});
