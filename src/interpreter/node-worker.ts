import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { createInterpreter } from './interpreter.ts';
import { serveJobs } from './messages.ts';

const wasmFile = new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));

const serve = serveJobs(
  (message) => parentPort?.postMessage(message),
  async () => createInterpreter(await WebAssembly.compile(await readFile(wasmFile))),
);
parentPort?.on('message', serve);
