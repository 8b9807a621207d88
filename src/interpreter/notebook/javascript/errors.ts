import * as v from 'valibot';
import { nearestName } from '../../../lib/nearest-name.ts';
import { faultOf, LIMIT_FAULTS } from '../../faults.ts';
import type { CellFault, Frame } from '../engine.ts';
import { OUT_OF_MEMORY } from '../faults.ts';
import type { Thrown } from './cell-runtime.ts';

const NO_PAGE = 'A notebook cannot reach the page or the network.';
const ADVICE = new Map([
  ...['window', 'document', 'fetch', 'localStorage', 'XMLHttpRequest'].map(
    (name) => [name, NO_PAGE] as const,
  ),
  [
    'require',
    'A notebook cannot import modules. The course’s functions are already here: help() lists them.',
  ],
  ['prompt', 'Nobody types while a cell runs. Use a slider or a choice instead.'],
  ['alert', 'Use console.log instead.'],
]);

const ThrownShape = v.object({
  name: v.string(),
  message: v.string(),
  stack: v.string(),
  known: v.array(v.string()),
});

export const TOO_DEEP: CellFault = {
  kind: 'recursion',
  name: 'RangeError',
  message: LIMIT_FAULTS.recursion,
  frames: [],
};

export const fileOf = (cell: number): string => `cell-${cell}`;

type OwnLine = (cell: number, scriptLine: number) => number;

function framesIn(stack: string, ownLine: OwnLine): Frame[] {
  const found = stack.matchAll(/^ +at (?:(.*) \()?cell-(\d+):(\d+)/gm);
  return Array.from(found, ([, name = '<eval>', cell, line]) => ({
    cell: Number(cell),
    line: ownLine(Number(cell), Number(line)),
    ...(name !== '<eval>' && { name: name === '<anonymous>' ? 'a function with no name' : name }),
  })).reverse();
}

function withAdvice({ message, known }: Thrown): string {
  const missing = known.length > 0 && /^'?([^\s']+)'? is not defined$/.exec(message)?.[1];
  if (!missing) return message;
  const nearest = nearestName(missing, known);
  const advice = ADVICE.get(missing) ?? (nearest && `Did you mean ${nearest}?`);
  return advice ? `${message}. ${advice}` : message;
}

/** `json` is from the runtime's `describe`. */
export function cellFault(json: string, ownLine: OwnLine): CellFault {
  const thrown = v.parse(ThrownShape, JSON.parse(json));
  const frames = framesIn(thrown.stack, ownLine);
  const { kind } = faultOf(thrown, false);
  if (kind === 'memory') return { ...OUT_OF_MEMORY, frames };
  if (kind === 'recursion') return { ...TOO_DEEP, frames };
  return { kind: 'error', name: thrown.name, message: withAdvice(thrown), frames };
}
