import type { Kernel } from '../../lib/notebook/kernel.ts';
import { loadWorker } from '../../loading/load-worker.ts';
import { createKernel } from './kernel.ts';

const WORKERS = {
  python: () =>
    new Worker(new URL('./python/browser-kernel.ts', import.meta.url), { type: 'module' }),
  javascript: () =>
    new Worker(new URL('./javascript/browser-kernel.ts', import.meta.url), { type: 'module' }),
};

/** A language's interpreter is fetched when its first run comes. */
export const startKernel = (): Kernel =>
  createKernel((language, onmessage, onerror) => loadWorker(WORKERS[language], onmessage, onerror));
