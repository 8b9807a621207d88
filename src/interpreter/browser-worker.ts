import { fetchQuickJsFile } from './browser-files.ts';
import { createInterpreter } from './interpreter.ts';
import { serveJobs } from './messages.ts';

const serve = serveJobs(
  (message) => postMessage(message),
  async () => createInterpreter(await fetchQuickJsFile()),
);
onmessage = ({ data }) => serve(data);
