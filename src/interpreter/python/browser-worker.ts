import { serveJobs } from '../messages.ts';
import { fetchPythonFiles } from './browser-files.ts';
import { createPythonInterpreter } from './interpreter.ts';

const serve = serveJobs(
  (message) => postMessage(message),
  async (onloading) => {
    const interpret = await createPythonInterpreter(await fetchPythonFiles(onloading));
    onloading(1);
    return interpret;
  },
);
onmessage = ({ data }) => serve(data);
