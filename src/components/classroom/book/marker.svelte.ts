import type { Mark } from '$lib/classroom/book/update-sheet.ts';
import { InputError } from '$lib/input-error.ts';
import { workInWorker, type WorkInWorker } from '../../browser/work-in-worker.ts';
import type { MarkingJob, MarkingReport } from '../teacher/mark.worker.ts';

export class Cancelled extends Error {}

/** Marks one assignment after another in one worker, so that Python is started only once. */
export class Marker {
  /** From 0 to 1. Undefined while nothing is being marked. */
  progress: number | undefined = $state();
  isLoadingPython = $state(false);
  /** Until it is cleared, every job is refused. */
  isCancelled = $state(false);
  #worker: WorkInWorker<MarkingReport> | undefined;
  #reject: ((error: Error) => void) | undefined;

  mark: Mark = async (assignment, work) => {
    if (this.isCancelled) throw new Cancelled();
    const worker = (this.#worker ??= workInWorker(
      () => new Worker(new URL('../teacher/mark.worker.ts', import.meta.url), { type: 'module' }),
      'The marking stopped unexpectedly. Press Mark to go on.',
    ));
    this.progress = 0;
    try {
      return await new Promise((resolve, reject) => {
        this.#reject = reject;
        worker.ask({ assignment, work } satisfies MarkingJob, (report) => {
          if ('error' in report) return reject(new InputError(report.error));
          if (Array.isArray(report.result)) return resolve(report.result);
          this.progress = report.result.progress;
          this.isLoadingPython = report.result.isLoadingPython ?? false;
        });
      });
    } catch (error) {
      this.rest();
      throw error;
    } finally {
      this.progress = undefined;
      this.isLoadingPython = false;
    }
  };

  /** Gives the worker's memory back. */
  rest(): void {
    this.#worker?.end();
    this.#worker = undefined;
  }

  cancel(): void {
    this.isCancelled = true;
    this.#reject?.(new Cancelled());
  }
}
