import { loadWorker } from '../../loading/load-worker.ts';
import type { Report, Request } from './serve-experiment.ts';

export interface WorkInWorker<Result> {
  /** Only the reports that answer the latest input are passed on. */
  ask(input: unknown, onreport: (report: Report<Result>) => void): void;
  end(): void;
}

/** The page's end of a worker that calls `serveExperiment`. `ifCrashed` is reported as an error. */
export function workInWorker<Result>(
  create: () => Worker,
  ifCrashed = 'The work stopped unexpectedly. Try a smaller input.',
): WorkInWorker<Result> {
  let id = 0;
  let hear: ((report: Report<Result>) => void) | undefined;
  const worker = loadWorker<Report<Result>>(
    create,
    (report) => report.id === id && hear?.(report),
    () => hear?.({ id, error: ifCrashed }),
  );
  return {
    ask(input, onreport) {
      hear = onreport;
      worker.send({ id: ++id, input } satisfies Request<unknown>);
    },
    end: worker.end,
  };
}
