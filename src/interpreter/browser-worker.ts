import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { createInterpreter } from './interpreter.ts';
import { serveJobs } from './messages.ts';

const serve = serveJobs(
  (message) => postMessage(message),
  async () => {
    // Not compiled from the stream, which fails on a host that does not know the .wasm type.
    const file = await fetch(wasmAddress);
    return createInterpreter(await WebAssembly.compile(await file.arrayBuffer()));
  },
);
onmessage = ({ data }) => serve(data);
