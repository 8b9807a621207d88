import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../messages.ts';
import { createPythonInterpreter } from './interpreter.ts';
import { readPythonFiles } from './node-files.ts';

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async (onloading) => {
    const interpret = await createPythonInterpreter(await readPythonFiles());
    onloading(1);
    return interpret;
  },
);
parentPort?.on('message', serve);
