import { parentPort } from 'node:worker_threads';
import { readPythonFiles } from '../../python/node-files.ts';
import { COURSE } from '../course.ts';
import { serveKernel } from '../messages.ts';
import { startSession } from '../session.ts';
import { pythonEngine } from './engine.ts';

const serve = serveKernel(
  (message) => parentPort?.postMessage(message),
  async () => startSession(await pythonEngine(await readPythonFiles()), COURSE),
);
parentPort?.on('message', serve);
