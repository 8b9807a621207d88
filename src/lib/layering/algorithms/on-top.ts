import { finish, type Steps } from '../../trace.ts';
import { sortEach, type LayerStep } from './steps.ts';
import { overlap, type Sequence, type Table } from '../table.ts';

export type OnTopStep = LayerStep<'start' | 'next' | 'join' | 'new-layer' | 'sort'>;

export interface CompareStep {
  readonly label: 'flatten' | 'compare' | 'verdict';
  readonly flat: readonly [Sequence, Sequence];
  /** The place being compared. All the places before it agree. */
  readonly place: number;
  readonly same?: boolean;
}

export type JudgeStep = OnTopStep | CompareStep;

function recorder(
  sequence: Sequence,
  table: Table,
  layers: readonly Sequence[],
): (label: OnTopStep['label']) => OnTopStep {
  const levels: number[] = [];
  return (label) => {
    if (label === 'join' || label === 'new-layer') levels.push(layers.length - 1);
    const hanging = label === 'next' ? layers.length : undefined;
    const sorted = label === 'sort';
    return { label, table, sequence, levels, placed: levels.length, hanging, sorted };
  };
}

export function* stackOnTop(sequence: Sequence, table: Table): Steps<OnTopStep, number[][]> {
  const layers: number[][] = [];
  const snapshot = recorder(sequence, table, layers);
  yield snapshot('start');
  for (const pattern of sequence) {
    const top = layers.at(-1);
    yield snapshot('next');
    if (top?.every((p) => table[pattern].includes(p))) {
      top.push(pattern);
      yield snapshot('join');
    } else {
      layers.push([pattern]);
      yield snapshot('new-layer');
    }
  }
  for (const layer of layers) layer.sort((a, b) => a - b);
  yield snapshot('sort');
  return layers;
}

export function* judge(target: Sequence, yours: Sequence, table: Table): Steps<JudgeStep, boolean> {
  const wanted = yield* stackOnTop(target, table);
  const built = yield* stackOnTop(yours, table);
  const [a, b] = [wanted.flat(), built.flat()];
  const flat = [a, b] as const;
  yield { label: 'flatten', flat, place: -1 };
  let i = 0;
  while (i < a.length && a[i] === b[i]) {
    yield { label: 'compare', flat, place: i };
    i++;
  }
  const same = i === a.length && i === b.length;
  yield { label: 'verdict', flat, place: i, same };
  return same;
}

/** What `stackOnTop` returns, without making two snapshots for every pattern. */
export function onTopLayers(sequence: Sequence, table: Table): number[][] {
  const layers: number[][] = [];
  for (const pattern of sequence) {
    const top = layers.at(-1);
    if (top && !top.some((other) => overlap(table, pattern, other))) top.push(pattern);
    else layers.push([pattern]);
  }
  return sortEach(layers);
}

export const onTopAccepts = (a: Sequence, b: Sequence, table: Table): boolean =>
  finish(judge(a, b, table));

/** Each pattern's layer. A layer is always an unbroken run of the sequence. */
export const onTopLevels = (sequence: Sequence, table: Table): number[] =>
  onTopLayers(sequence, table).flatMap((layer, level) => layer.map(() => level));
