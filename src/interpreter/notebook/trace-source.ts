import type { CallReply } from '../../lib/notebook/course/types.ts';
import type { ProgramTrace, Step } from '../../lib/program-trace/format.ts';
import type { SourceCell } from './engine.ts';

/** Joins the cells that a trace passes through, and counts its lines in that text. */
export function withSource(trace: ProgramTrace, cells: readonly SourceCell[]): CallReply['traced'] {
  const lines = [...new Set(trace.steps.map(([, line]) => line))].sort((a, b) => a - b);
  const renumbered = new Map<number, number>();
  const shown: string[] = [];
  let linesShown = 0;
  for (const [index, { source, linesAbove }] of cells.entries()) {
    const end = cells[index + 1]?.linesAbove ?? Infinity;
    const own = lines.filter((line) => line > linesAbove && line <= end);
    if (own.length === 0) continue;
    for (const line of own) renumbered.set(line, line - linesAbove + linesShown);
    shown.push(source.trimEnd());
    linesShown += source.trimEnd().split('\n').length + 1;
  }
  const steps = trace.steps.map(([event, line, ...changes]): Step => [
    event,
    renumbered.get(line) ?? 1,
    ...changes,
  ]);
  return { source: shown.join('\n\n'), trace: { ...trace, steps } };
}
