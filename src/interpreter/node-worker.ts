import { parentPort } from 'node:worker_threads';
import { createInterpreter } from './interpreter.ts';
import { serveJobs } from './messages.ts';
import { readQuickJsFile } from './node-files.ts';

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async () => createInterpreter(await readQuickJsFile()),
);
parentPort?.on('message', serve);
