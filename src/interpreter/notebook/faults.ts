import { NOTEBOOK_LIMITS } from '../../lib/notebook/notebook.ts';
import type { ErrorOutput } from '../../lib/notebook/outputs.ts';
import { formatNumber } from '../../lib/words.ts';
import { LIMIT_FAULTS } from '../faults.ts';
import type { CellFault, Frame, SourceCell } from './engine.ts';

const MAX_NAME_LENGTH = 100;
const MAX_MESSAGE_LENGTH = 2_000;
const MAX_CODE_LENGTH = 120;
const CALLS_AT_EACH_END = 6;

export const OUT_OF_MEMORY: CellFault = {
  kind: 'memory',
  name: 'MemoryError',
  message: `This notebook needed more than ${NOTEBOOK_LIMITS.memoryMegabytes} MB. Does something keep growing?`,
  frames: [],
  damaged: true,
};

export const OUT_OF_STEPS: CellFault = {
  kind: 'steps',
  name: '',
  message: LIMIT_FAULTS.steps,
  frames: [],
  damaged: true,
};

export const syntaxFault = (
  cell: number,
  line: number | undefined,
  message: string,
): CellFault => ({
  kind: 'syntax',
  name: 'SyntaxError',
  message: message.replace(/^Line \d+: (SyntaxError: )?/, ''),
  frames: line ? [{ cell, line }] : [],
});

export const textOf = ({ name, message }: CellFault): string =>
  [name.slice(0, MAX_NAME_LENGTH), message.slice(0, MAX_MESSAGE_LENGTH)].filter(Boolean).join(': ');

function describeCall({ cell, line, name }: Frame, cells: readonly SourceCell[]): string {
  const place = cell === cells.length - 1 ? `Line ${line}` : `Code cell ${cell + 1}, line ${line}`;
  const code = cells[cell]?.source.split('\n', line)[line - 1]?.trim() ?? '';
  const inside = name ? `, in ${name.slice(0, MAX_NAME_LENGTH)}` : '';
  return `${place}${inside}: ${code.slice(0, MAX_CODE_LENGTH)}`;
}

function describeCalls(frames: readonly Frame[], cells: readonly SourceCell[]): string[] {
  const describe = (some: readonly Frame[]): string[] =>
    some.map((frame) => describeCall(frame, cells));
  const between = frames.length - 2 * CALLS_AT_EACH_END;
  if (between < 2) return describe(frames);
  return [
    ...describe(frames.slice(0, CALLS_AT_EACH_END)),
    `… and ${formatNumber(between)} more calls …`,
    ...describe(frames.slice(-CALLS_AT_EACH_END)),
  ];
}

/** The last of `cells` is the one that was run. */
export function errorOutput(fault: CellFault, cells: readonly SourceCell[]): ErrorOutput {
  const { frames } = fault;
  const line = frames.filter(({ cell }) => cell === cells.length - 1).at(-1)?.line;
  const hasCalls = frames.length > (line ? 1 : 0);
  return {
    type: 'error',
    name: fault.name.slice(0, MAX_NAME_LENGTH) || 'Error',
    message: fault.message.slice(0, MAX_MESSAGE_LENGTH),
    ...(line && { line }),
    ...(hasCalls && { calls: describeCalls(frames, cells) }),
  };
}
