import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { supervise } from './supervisor.ts';

// `.ts` in a checkout, `.js` in the package.
const workerFile = new URL(`./node-worker${extname(import.meta.url)}`, import.meta.url);

export const { run: runInNode, end: endNodeInterpreter } = supervise((onmessage, onerror) => {
  const worker = new Worker(workerFile).on('message', onmessage).on('error', onerror);
  return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
});
