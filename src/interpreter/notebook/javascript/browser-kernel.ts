import { fetchQuickJs } from '../../browser-files.ts';
import { COURSE } from '../course.ts';
import { serveKernel } from '../messages.ts';
import { startSession } from '../session.ts';
import { javaScriptEngine, useUtcInThisWorker } from './engine.ts';

useUtcInThisWorker();
const serve = serveKernel(
  (message) => postMessage(message),
  async (onloading) => {
    const quickJs = await WebAssembly.compile(await fetchQuickJs(onloading));
    return startSession(javaScriptEngine(quickJs), COURSE);
  },
);
onmessage = ({ data }) => serve(data);
