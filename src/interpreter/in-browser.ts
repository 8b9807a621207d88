import type { RunProgram } from '../lib/exercise/program.ts';
import { loadWorker } from '../loading/load-worker.ts';
import { supervise } from './supervisor.ts';

const inWorker = (create: () => Worker): RunProgram =>
  supervise((onmessage, onerror) => loadWorker(create, onmessage, onerror)).run;

const runJavaScript = inWorker(
  () => new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' }),
);
const runPython = inWorker(
  () => new Worker(new URL('./python/browser-worker.ts', import.meta.url), { type: 'module' }),
);

/** A language's interpreter is fetched when its first job comes. */
export const runInBrowser: RunProgram = (job, options) =>
  (job.language === 'python' ? runPython : runJavaScript)(job, options);
