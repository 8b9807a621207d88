import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../messages.ts';
import { createPythonInterpreter } from './interpreter.ts';
import { readPythonFiles } from './node-files.ts';

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async () => createPythonInterpreter(await readPythonFiles()),
);
parentPort?.on('message', serve);
