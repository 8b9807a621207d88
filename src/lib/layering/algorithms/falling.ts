import type { Steps } from '../../trace.ts';
import type { LayerStep } from './steps.ts';
import type { Sequence, Table } from '../table.ts';

export type FallStep = LayerStep<'start' | 'next' | 'fall' | 'land' | 'sort'>;

function recorder(
  sequence: Sequence,
  table: Table,
): (label: FallStep['label'], level?: number) => FallStep {
  const levels: number[] = [];
  return (label, level = 0) => {
    if (label === 'land') levels.push(level);
    const hanging = label === 'next' || label === 'fall' ? level : undefined;
    const sorted = label === 'sort';
    return { label, table, sequence, levels, placed: levels.length, hanging, sorted };
  };
}

export function* fall(sequence: Sequence, table: Table): Steps<FallStep, number[][]> {
  const layers: number[][] = [];
  const snapshot = recorder(sequence, table);
  yield snapshot('start');
  for (const pattern of sequence) {
    const isClear = (p: number): boolean => table[pattern].includes(p);
    let level = layers.length;
    yield snapshot('next', level);
    while (level > 0 && layers[level - 1].every(isClear)) {
      level--;
      yield snapshot('fall', level);
    }
    layers[level] ??= [];
    layers[level].push(pattern);
    yield snapshot('land', level);
  }
  for (const layer of layers) layer.sort((a, b) => a - b);
  yield snapshot('sort');
  return layers;
}
