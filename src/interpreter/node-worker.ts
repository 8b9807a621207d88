import { parentPort } from 'node:worker_threads';
import { createInterpreter } from './interpreter.ts';
import { serveJobs } from './messages.ts';
import { readQuickJs } from './node-files.ts';

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async () => createInterpreter(await readQuickJs()),
);
parentPort?.on('message', serve);
