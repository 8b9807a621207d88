import type { AnyNode, Program } from 'acorn';
import MagicString from 'magic-string';
import { childrenOf, contains, parseScript } from '../syntax.ts';
import {
  blockNames,
  hiding,
  isFunction,
  lexicalNames,
  namesIn,
  showing,
  varNames,
  type FunctionNode,
  type Scope,
} from './scopes.ts';

/** The text to put before a node, and after it. */
export type Wrapping = readonly [before: string, after: string];

/** The code that an observer adds. None of it may hold a line break. */
export interface Probes {
  /** An expression, run before a statement, and each time that a loop goes round. */
  step(line: number, scope: Scope): string;
  /** A statement that begins a function. */
  enter(name: string, line: number, scope: Scope): string;
  /** Goes round a value that is returned or yielded. */
  leave(how: 'return' | 'yield', line: number, scope: Scope): Wrapping;
  /** A statement that ends a function's outermost `finally`. */
  afterFinally?(scope: Scope): string;
  /** A statement that ends the program's top level. */
  loaded?(scope: Scope): string;
  /** Sees each node before its children, and may wrap any expressions inside it. */
  inspect(node: AnyNode, scope: Scope, wrap: (inner: AnyNode, text: Wrapping) => void): void;
}

type NodeOf<Type> = Extract<AnyNode, { type: Type }>;

const firstLine = (node: AnyNode): number => node.loc?.start.line ?? 1;
const lastLine = (node: AnyNode): number => node.loc?.end.line ?? 1;
export const isDirective = (node: AnyNode): boolean =>
  'directive' in node && node.directive !== undefined;

/** False if nothing happens there, or if the steps are inside it. */
function takesStep(node: AnyNode): boolean {
  if (node.type === 'LabeledStatement') return takesStep(node.body);
  if (node.type === 'ForStatement') return Boolean(node.init);
  return !/^(FunctionDeclaration|(Empty|Block|Try|While|DoWhile)Statement)$/.test(node.type);
}

function usesThis(node: AnyNode): boolean {
  if (isFunction(node) && node.type !== 'ArrowFunctionExpression') return false;
  return node.type === 'ThisExpression' || childrenOf(node).some(usesThis);
}

const callsSuper = (node: AnyNode): boolean =>
  node.type === 'ExpressionStatement' &&
  node.expression.type === 'CallExpression' &&
  node.expression.callee.type === 'Super';

/** The name that a node gives to a function that is its value. */
function nameGivenBy(node: AnyNode): string | undefined {
  const holder = 'key' in node ? node.key : 'id' in node ? node.id : 'left' in node && node.left;
  const named = holder && holder.type === 'MemberExpression' ? holder.property : holder;
  return named && 'name' in named ? named.name : undefined;
}

/** A name for an observer's own use, which is nowhere in the script. */
export function unusedName(script: string): string {
  let name = '$watch';
  while (script.includes(name)) name += '_';
  return name;
}

/** Adds text only, and always in the order of the script, so what meets at one place nests rightly. */
class Instrumenter {
  #text: MagicString;
  #probes: Probes;
  #wrappings = new Map<AnyNode, Wrapping>();
  /** Constructors in which `this` cannot be read until `super` is called. */
  #derived = new Set<AnyNode>();

  constructor(script: string, probes: Probes) {
    this.#text = new MagicString(script);
    this.#probes = probes;
  }

  program(node: Program): string {
    const top = showing({ depth: 0, readable: [], declared: [] }, varNames(node));
    const end = this.#block(node.body, top);
    return `${this.#text}\n;${this.#probes.loaded?.(end) ?? ''}`;
  }

  /** One function's body as a block, as if the function stood at the top level. */
  body(node: FunctionNode, parent: AnyNode): string {
    if ('kind' in parent && parent.kind === 'constructor' && contains(node, callsSuper)) {
      this.#derived.add(node);
    }
    const outer = { depth: 0, readable: [], declared: [] };
    this.#functionBody(node, outer, nameGivenBy(parent));
    const [text, after] = [`${this.#text}`, this.#text.original.length - node.body.end];
    return text.slice(node.body.start, text.length - after);
  }

  #add(at: number, text: string): void {
    this.#text.appendLeft(at, text);
  }

  #step(line: number, scope: Scope): string {
    return scope.unwatched ? '0' : this.#probes.step(line, scope);
  }

  #visitWrapped(node: AnyNode, scope: Scope, [before, after]: Wrapping): void {
    this.#add(node.start, before);
    this.#visit(node, scope);
    this.#add(node.end, after);
  }

  #statements(nodes: readonly AnyNode[], start: Scope): Scope {
    let scope = start;
    for (const node of nodes) {
      if (isDirective(node)) continue;
      this.#add(node.start, takesStep(node) ? `;${this.#step(firstLine(node), scope)};` : '');
      this.#visit(node, scope);
      scope = showing(scope, callsSuper(node) ? ['this'] : lexicalNames(node));
    }
    return scope;
  }

  #block(nodes: readonly AnyNode[], scope: Scope): Scope {
    return this.#statements(nodes, hiding(scope, blockNames(nodes)));
  }

  /** The body of an `if` or a loop, which may lack braces. `first` runs before it. */
  #body(node: AnyNode, scope: Scope, first = ''): void {
    this.#add(node.start, `{${first}`);
    this.#statements([node], scope);
    this.#add(node.end, '}');
  }

  #test(node: AnyNode, scope: Scope): void {
    this.#visitWrapped(node, scope, [`(${this.#step(firstLine(node), scope)},`, ')']);
  }

  #function(node: FunctionNode, outer: Scope, givenName?: string): void {
    const declared = [...outer.declared, ...namesIn(node.id), ...node.params.flatMap(namesIn)];
    for (const parameter of node.params) this.#visit(parameter, { ...outer, declared });
    this.#functionBody(node, { ...outer, declared }, givenName);
  }

  #functionBody(node: FunctionNode, outer: Scope, givenName?: string): void {
    const { body } = node;
    const { declared } = outer;
    const parameters = node.params.flatMap(namesIn);
    const hasThis = node.type !== 'ArrowFunctionExpression' && !this.#derived.has(node);
    const own = [...(hasThis && usesThis(body) ? ['this'] : []), ...parameters, ...varNames(body)];
    const scope = showing({ depth: outer.depth + 1, readable: [], declared }, own);
    const name = node.id?.name ?? givenName ?? '(no name)';
    const enter = this.#probes.enter(name, firstLine(node), scope);
    if (body.type !== 'BlockStatement') {
      const [before, after] = this.#probes.leave('return', firstLine(body), scope);
      return this.#visitWrapped(body, scope, [`{${enter};return ${before}`, `${after}}`]);
    }
    this.#add(body.body.filter(isDirective).at(-1)?.end ?? body.start + 1, `;${enter};`);
    const end = this.#block(body.body, scope);
    this.#add(body.end - 1, `;${this.#probes.leave('return', lastLine(body), end).join('void 0')}`);
  }

  #leave(
    node: NodeOf<'ReturnStatement' | 'YieldExpression' | 'AwaitExpression'>,
    scope: Scope,
  ): void {
    const how = node.type === 'ReturnStatement' ? 'return' : 'yield';
    const [before, after] = this.#probes.leave(how, firstLine(node), scope);
    if (node.argument) this.#visitWrapped(node.argument, scope, [` ${before}`, after]);
    else this.#add(node.start + how.length, ` ${before}void 0${after}`);
  }

  #for(node: NodeOf<'ForStatement'>, outer: Scope): void {
    const names = lexicalNames(node.init);
    const scope = showing(outer, names);
    if (node.init) this.#visit(node.init, hiding(outer, names));
    if (node.test) this.#test(node.test, scope);
    if (node.update) this.#visit(node.update, scope);
    this.#body(node.body, scope, node.test ? '' : `${this.#step(firstLine(node), scope)};`);
  }

  #forEach(node: NodeOf<'ForInStatement' | 'ForOfStatement'>, outer: Scope): void {
    const names = lexicalNames(node.left);
    const scope = showing(outer, names);
    for (const part of [node.left, node.right]) this.#visit(part, hiding(outer, names));
    this.#body(node.body, scope, `${this.#step(firstLine(node), scope)};`);
  }

  #switch(node: NodeOf<'SwitchStatement'>, outer: Scope): void {
    this.#visit(node.discriminant, outer);
    // A case may be reached without passing the declarations of the cases above it.
    const scope = hiding(outer, blockNames(node.cases.flatMap(({ consequent }) => consequent)));
    for (const { test, consequent } of node.cases) {
      if (test) this.#visit(test, scope);
      this.#statements(consequent, scope);
    }
  }

  #try({ block, handler, finalizer }: NodeOf<'TryStatement'>, outer: Scope): void {
    const scope = finalizer ? { ...outer, beforeFinally: true } : outer;
    this.#visit(block, scope);
    if (handler) {
      const caught = showing(scope, namesIn(handler.param));
      if (handler.param) this.#visit(handler.param, hiding(scope, namesIn(handler.param)));
      const step = this.#step(firstLine(handler), hiding(caught, blockNames(handler.body.body)));
      this.#add(handler.body.start + 1, `${step};`);
      this.#visit(handler.body, caught);
    }
    if (!finalizer) return;
    this.#visit(finalizer, outer);
    if (outer.beforeFinally) return;
    this.#add(finalizer.end - 1, `;${this.#probes.afterFinally?.(outer) ?? ''}`);
  }

  #visit(node: AnyNode, scope: Scope, parent?: AnyNode): void {
    this.#probes.inspect(node, scope, (inner, text) => this.#wrappings.set(inner, text));
    const [before, after] = this.#wrappings.get(node) ?? ['', ''];
    this.#add(node.start, before);
    if (isFunction(node)) this.#function(node, scope, parent && nameGivenBy(parent));
    else this.#visitParts(node, scope);
    this.#add(node.end, after);
  }

  #visitParts(node: AnyNode, scope: Scope): void {
    switch (node.type) {
      case 'BlockStatement':
        return void this.#block(node.body, scope);
      case 'StaticBlock':
        return void this.#block(node.body, {
          ...hiding(scope, node.body.flatMap(varNames)),
          unwatched: true,
        });
      case 'WithStatement':
        this.#visit(node.object, scope);
        return this.#body(node.body, { ...scope, readable: [], unwatched: true });
      case 'IfStatement':
        this.#visit(node.test, scope);
        this.#body(node.consequent, scope);
        return node.alternate ? this.#body(node.alternate, scope) : undefined;
      case 'WhileStatement':
        this.#test(node.test, scope);
        return this.#body(node.body, scope);
      case 'DoWhileStatement':
        this.#body(node.body, scope);
        return this.#test(node.test, scope);
      case 'ForStatement':
        return this.#for(node, scope);
      case 'ForInStatement':
      case 'ForOfStatement':
        return this.#forEach(node, scope);
      case 'SwitchStatement':
        return this.#switch(node, scope);
      case 'TryStatement':
        return this.#try(node, scope);
      case 'ReturnStatement':
      case 'AwaitExpression':
        return this.#leave(node, scope);
      case 'YieldExpression':
        if (!node.delegate) return this.#leave(node, scope);
        break;
      case 'ClassDeclaration':
      case 'ClassExpression':
        for (const member of node.superClass ? node.body.body : []) {
          if ('kind' in member && member.kind === 'constructor') this.#derived.add(member.value);
        }
    }
    for (const child of childrenOf(node)) this.#visit(child, scope, node);
  }
}

/** The script with an observer's code added, and every line where it was. Undefined if it does not parse. */
export function instrument(script: string, probes: Probes): string | undefined {
  let program: Program;
  try {
    program = parseScript(script);
  } catch {
    return undefined;
  }
  return new Instrumenter(script, probes).program(program);
}

/** The body of one of the script's functions, with an observer's code added. */
export const instrumentBody = (
  script: string,
  node: FunctionNode,
  parent: AnyNode,
  probes: Probes,
): string => new Instrumenter(script, probes).body(node, parent);
