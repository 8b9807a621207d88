import type { AnyNode, Program } from 'acorn';
import { instrumentBody, isDirective, type Probes } from '../../observe/instrument.ts';
import {
  blockNames,
  isFunction,
  lexicalNames,
  namesIn,
  varNames,
  type FunctionNode,
} from '../../observe/scopes.ts';
import { assignedBy, tracingProbes } from '../../observe/trace.ts';
import { childrenOf, contains } from '../../syntax.ts';
import type { SourceCell } from '../engine.ts';
import { globalsUsedBy, walk } from './free-names.ts';
import { parseCell } from './parse-cell.ts';

/** The globals through which a cell reaches `cell-runtime.ts` and the tracer. */
export const [RUNTIME, TRACER] = ['$solvable', '$solvableTracer'];
/** Goes round what is added inside a function, so that `toString` can leave it out. */
export const ADDED = ['/*$solvable<*/', '/*$solvable>*/'] as const;

/** What the cells so far have declared. */
export interface Declared {
  readonly constants: ReadonlySet<string>;
  /** For the tracer: the variables that can be read at each place. */
  readonly scopes: readonly (readonly string[])[];
}

export interface CompiledCell extends Declared {
  readonly script: string;
  /** The cell's own line for each line of the script, from 0. */
  readonly lines: readonly number[];
  readonly awaits: boolean;
}

export const NOTHING_DECLARED: Declared = { constants: new Set(), scopes: [] };

type Edit = readonly [at: number, added: string, removed?: number];

const hidden = (text: string): string => ADDED[0] + text + ADDED[1];

function awaits(node: AnyNode): boolean {
  if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await))
    return true;
  return !isFunction(node) && childrenOf(node).some(awaits);
}

/** Makes each top-level name a `var`, which a later cell can declare again. */
function asVariables(node: AnyNode): Edit[] {
  if (node.type === 'ClassDeclaration')
    return [
      [node.start, `var ${node.id?.name}=`],
      [node.end, ';'],
    ];
  if (node.type !== 'VariableDeclaration' || !['let', 'const'].includes(node.kind)) return [];
  const unset = node.declarations.filter(({ init }) => !init);
  return [
    [node.start, 'var', node.kind.length],
    ...unset.map(({ end }): Edit => [end, '=void 0']),
    [node.end, ';'],
  ];
}

function keepingLastValue({ body }: Program): Edit[] {
  const last = body.filter(({ type }) => type !== 'EmptyStatement').at(-1);
  if (last?.type !== 'ExpressionStatement') return [];
  return [
    [last.start, `;${RUNTIME}.keep((`],
    [last.expression.end, '))'],
  ];
}

/** Sends each assignment to a top-level `const` to an object that refuses it. */
function guardingConstants(program: Program, constants: ReadonlySet<string>): Edit[] {
  const targets = new Set<AnyNode>();
  const shorthands = new Set<number>();
  const edits: Edit[] = [];
  walk(program, (node, _parent, locals) => {
    for (const target of assignedBy(node)) targets.add(target);
    if (node.type === 'Property' && node.shorthand) shorthands.add(node.start);
    if (node.type !== 'Identifier' || !targets.has(node)) return;
    if (!constants.has(node.name) || locals.includes(node.name)) return;
    const key = shorthands.has(node.start) ? `${node.name}:` : '';
    edits.push([node.start, hidden(`${key}${RUNTIME}.constants.`)]);
  });
  return edits;
}

/**
 * A function begins by going to a traced copy of its body, if a trace is being made. So any function
 * that the cells have made can be stepped through, closures too, without running those cells again.
 */
function tracedCopy(node: FunctionNode, body: string, globals: readonly string[]): Edit[] {
  if (node.generator && contains(node, ({ type }) => type === 'Super')) return [];
  const names = [...new Set(node.params.flatMap(namesIn))].join();
  const prefix = node.async ? 'async ' : '';
  const call = node.generator
    ? `yield*(${prefix}function*(${names})${body}).call(this,${names})`
    : `(${prefix}(${names})=>${body})(${names})`;
  const test = `${RUNTIME}.tracing&&${RUNTIME}.watch(${JSON.stringify(globals)})`;
  if (node.body.type !== 'BlockStatement') return [[node.body.start, hidden(`${test}?${call}:`)]];
  const start = node.body.body.filter(isDirective).at(-1)?.end ?? node.body.start + 1;
  return [[start, hidden(`;if(${test})return ${call};`)]];
}

function addingTracedCopies(script: string, program: Program, probes: Probes): Edit[] {
  const edits: Edit[] = [];
  walk(program, (node, parent, locals) => {
    if (!isFunction(node)) return;
    const body = instrumentBody(script, node, parent, probes);
    edits.push(...tracedCopy(node, body, globalsUsedBy(node, locals)));
  });
  return edits;
}

const movedDown = (probes: Probes, lines: number): Probes => ({
  ...probes,
  step: (line, scope) => probes.step(line + lines, scope),
  enter: (name, line, scope) => probes.enter(name, line + lines, scope),
  leave: (how, line, scope) => probes.leave(how, line + lines, scope),
});

function applyEdits(original: string, edits: Edit[]): Pick<CompiledCell, 'script' | 'lines'> {
  const lines = [1];
  let [script, copied] = ['', 0];
  const add = (text: string, linesABreak: number): void => {
    script += text;
    for (let breaks = text.split('\n').length - 1; breaks > 0; breaks--) {
      lines.push(lines[lines.length - 1] + linesABreak);
    }
  };
  for (const [at, added, removed = 0] of edits.sort(([a], [b]) => a - b)) {
    add(original.slice(copied, at), 1);
    add(added, 0);
    copied = at + removed;
  }
  add(original.slice(copied), 1);
  return { script, lines };
}

function constantsAfter(program: Program, above: ReadonlySet<string>): Set<string> {
  const constants = new Set(above);
  for (const name of [...blockNames(program.body), ...varNames(program)]) constants.delete(name);
  for (const node of program.body) {
    if (node.type !== 'VariableDeclaration' || node.kind !== 'const') continue;
    for (const name of lexicalNames(node)) constants.add(name);
  }
  return constants;
}

/** Throws `Stopped` if the cell cannot be read. */
export function compileCell({ source, linesAbove }: SourceCell, above: Declared): CompiledCell {
  const { script, program } = parseCell(source);
  const constants = constantsAfter(program, above.constants);
  const probes = tracingProbes(TRACER, above.scopes.length);
  const edits = [
    ...program.body.flatMap(asVariables),
    ...keepingLastValue(program),
    ...addingTracedCopies(script, program, movedDown(probes, linesAbove)),
    ...guardingConstants(program, constants),
  ];
  const scopes =
    probes.scopes.length > 1 || above.scopes.length === 0
      ? [...above.scopes, ...probes.scopes]
      : above.scopes;
  return { ...applyEdits(script, edits), awaits: awaits(program), constants, scopes };
}
