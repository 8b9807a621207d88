import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import type { Job } from '../lib/exercise/program.ts';
import { createInterpreter } from './interpreter.ts';

const wasmFile = new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
const interpret = createInterpreter(readFile(wasmFile).then((bytes) => WebAssembly.compile(bytes)));

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await interpret(job)));
parentPort?.postMessage('ready');
