import type { Random } from '../../random.ts';
import { fallLevels } from '../algorithms/fast/heights.ts';

export interface Instruction {
  readonly changes: string;
  readonly reads: readonly string[];
}

const VARIABLES = [...'abcdefgh'];

export const showInstruction = ({ changes, reads }: Instruction): string =>
  `${changes} = ${reads.length > 1 ? reads.join(' + ') : `${reads[0]} * 2`}`;

export const variablesOf = ({ changes, reads }: Instruction): string[] => [changes, ...reads];

/** Whether one of the two changes a variable that the other reads or changes. */
export const mustWait = (a: Instruction, b: Instruction): boolean =>
  variablesOf(a).includes(b.changes) || variablesOf(b).includes(a.changes);

/** Each line's earliest beat, from 1. */
export function beatsOf(lines: readonly Instruction[], waits = mustWait): number[] {
  const places = [...lines.keys()];
  const table = lines.map((line) => places.filter((at) => !waits(line, lines[at])));
  return fallLevels(places, table).map((level) => level + 1);
}

export function randomInstruction(random: Random): Instruction {
  const [changes, ...others] = random.shuffled(VARIABLES);
  return { changes, reads: others.slice(0, random.pick([1, 2, 2])).sort() };
}
