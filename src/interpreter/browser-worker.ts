import { fetchQuickJs } from './browser-files.ts';
import { createInterpreter } from './interpreter.ts';
import { serveJobs } from './messages.ts';

const serve = serveJobs(
  (message) => postMessage(message),
  async (onloading) => createInterpreter(await fetchQuickJs(onloading)),
);
onmessage = ({ data }) => serve(data);
