import { supervise } from './supervisor.ts';

export const { run: runInBrowser } = supervise((onmessage, onerror) => {
  const worker = new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onmessage(data);
  worker.onerror = onerror;
  return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
});
