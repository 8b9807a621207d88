import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RunProgram } from '../lib/exercise/program.ts';
import { supervise } from './supervisor.ts';

function inWorker(name: string): ReturnType<typeof supervise> {
  // `.ts` in a checkout, `.js` in the package.
  const file = new URL(`./${name}${extname(import.meta.url)}`, import.meta.url);
  return supervise((onmessage, onerror) => {
    const worker = new Worker(file).on('message', onmessage).on('error', onerror);
    return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
  });
}

const javaScript = inWorker('node-worker');
const python = inWorker('python/node-worker');

export const runInNode: RunProgram = (job, options) =>
  (job.language === 'python' ? python : javaScript).run(job, options);

export function endNodeInterpreter(): void {
  javaScript.end();
  python.end();
}
