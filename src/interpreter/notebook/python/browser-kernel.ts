import { fetchPythonFiles } from '../../python/browser-files.ts';
import { COURSE } from '../course.ts';
import { serveKernel } from '../messages.ts';
import { startSession } from '../session.ts';
import { pythonEngine } from './engine.ts';

const serve = serveKernel(
  (message) => postMessage(message),
  async (onloading) => {
    const session = await startSession(
      await pythonEngine(await fetchPythonFiles(onloading)),
      COURSE,
    );
    onloading(1);
    return session;
  },
);
onmessage = ({ data }) => serve(data);
