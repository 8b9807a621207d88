import { fetchQuickJs } from '../../browser-files.ts';
import { COURSE } from '../course.ts';
import { serveKernel } from '../messages.ts';
import { startSession } from '../session.ts';
import { javaScriptEngine, useUtcInThisWorker } from './engine.ts';

useUtcInThisWorker();
const serve = serveKernel(
  (message) => postMessage(message),
  async () => startSession(javaScriptEngine(await fetchQuickJs()), COURSE),
);
onmessage = ({ data }) => serve(data);
