import { count, formatNumber } from '../words.ts';
import type { Fault, Language, RunProgram } from './program.ts';
import type { CodeExercise, Growth } from './types.ts';

export const COST_SIZES = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096];
/** After this many steps the next size would be slow. Python's steps are far smaller ones. */
const ENOUGH_STEPS: Readonly<Record<Language, number>> = {
  javascript: 400_000,
  python: 20_000_000,
};

export interface Costs {
  /** One for each of the first sizes. */
  readonly steps: readonly number[];
  /** What stopped the program at the next size. */
  readonly fault?: Fault;
}

/** Counts a program's steps on ever larger inputs. It is a report, and never part of a mark. */
export async function measureCosts<Input>(
  exercise: CodeExercise<Input>,
  growth: Growth<Input>,
  { source, language }: { source: string; language: Language },
  run: RunProgram,
): Promise<Costs> {
  const steps: number[] = [];
  for (const size of COST_SIZES) {
    const calls = [exercise.args(growth.input(size))];
    const { functionName } = exercise;
    const { costs, fault } = await run({ language, source, functionName, calls, measure: true });
    if (fault || !costs) return { steps, fault };
    steps.push(costs[0]);
    if (costs[0] > ENOUGH_STEPS[language] && steps.length > 2) break;
  }
  return { steps };
}

/** Each with the most that doubling the input multiplies its steps by. */
const ORDERS = [
  ['constant', 1.3, 'It hardly grows at all.'],
  ['linear', 2.02, 'It grows in step with the input, like n.'],
  ['nearly-linear', 2.1, 'It grows like n, or only a little faster, like n log n.'],
  ['sorting', 2.5, 'It grows a little faster than the input, like n log n, as sorting does.'],
  ['between', 3.3, 'It grows faster than sorting does, and more slowly than n² so far.'],
  ['quadratic', 5, 'It grows like n², so large inputs get slow.'],
  ['worse', Infinity, 'It grows faster than n², so large inputs get very slow.'],
] as const;

export type Order = (typeof ORDERS)[number][0];

/** A small part that grows like n² shows first as a factor that keeps rising. */
const RISING = 0.1;

export function orderOf(steps: readonly number[]): { order: Order; factor: number } | undefined {
  if (steps.length < 3) return undefined;
  const [first, second, third] = steps.slice(-3).map((each) => Math.max(1, each));
  const factor = third / second;
  const [order] = ORDERS.find(([, most]) => factor <= most) ?? ORDERS[0];
  const isRising = order === 'sorting' && factor > Math.max(2.25, second / first + RISING);
  return { order: isRising ? 'between' : order, factor };
}

/** `things` is what a size counts: "segments". */
export function describeCosts({ steps, fault }: Costs, things: string): string {
  const sentences: string[] = [];
  const found = orderOf(steps);
  if (found) {
    const [, , words] = ORDERS.find(([order]) => order === found.order) ?? ORDERS[0];
    const largest = `${formatNumber(COST_SIZES[steps.length - 1])} ${things}`;
    sentences.push(
      `${count(steps[steps.length - 1], 'step')} for ${largest}, which is ${formatNumber(found.factor, 1)} times the steps for half as many.`,
      words,
    );
  } else sentences.push('Too few sizes ran to tell how it grows.');
  if (fault) {
    const next = `${formatNumber(COST_SIZES[steps.length])} ${things}`;
    sentences.push(
      fault.kind === 'steps'
        ? `At ${next} it ran out of steps.`
        : `At ${next} it stopped. ${fault.message}`,
    );
  }
  return sentences.join(' ');
}

export function growsFaster(mine: Costs, ours: Costs): boolean {
  const rank = ({ steps }: Costs): number =>
    ORDERS.findIndex(([order]) => order === orderOf(steps)?.order);
  return (
    rank(mine) >
    Math.max(
      rank(ours),
      ORDERS.findIndex(([order]) => order === 'sorting'),
    )
  );
}
