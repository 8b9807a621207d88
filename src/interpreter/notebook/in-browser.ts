import type { Kernel } from '../../lib/notebook/kernel.ts';
import { createKernel } from './kernel.ts';

/** A language's interpreter is fetched when its first run comes. */
export const startKernel = (): Kernel =>
  createKernel((language, onmessage, onerror) => {
    const worker =
      language === 'python'
        ? new Worker(new URL('./python/browser-kernel.ts', import.meta.url), { type: 'module' })
        : new Worker(new URL('./javascript/browser-kernel.ts', import.meta.url), {
            type: 'module',
          });
    worker.onmessage = ({ data }) => onmessage(data);
    worker.onerror = onerror;
    return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
  });
