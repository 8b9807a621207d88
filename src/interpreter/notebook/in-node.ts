import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Kernel } from '../../lib/notebook/kernel.ts';
import { createKernel } from './kernel.ts';

/** Its worker keeps the process alive until `end` is called. */
export const startKernel = (): Kernel =>
  createKernel((language, onmessage, onerror) => {
    // `.ts` in a checkout, `.js` in the package.
    const file = new URL(`./${language}/node-kernel${extname(import.meta.url)}`, import.meta.url);
    const worker = new Worker(file).on('message', onmessage).on('error', onerror);
    return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
  });
