import { parentPort } from 'node:worker_threads';
import { readQuickJs } from '../../node-files.ts';
import { COURSE } from '../course.ts';
import { serveKernel } from '../messages.ts';
import { startSession } from '../session.ts';
import { javaScriptEngine, useUtcInThisWorker } from './engine.ts';

useUtcInThisWorker();
const serve = serveKernel(
  (message) => parentPort?.postMessage(message),
  async () => startSession(javaScriptEngine(await readQuickJs()), COURSE),
);
parentPort?.on('message', serve);
