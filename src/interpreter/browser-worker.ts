import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { Job } from '../lib/exercise/program.ts';
import { createInterpreter } from './interpreter.ts';

// Not compiled from the stream, which fails on a host that does not know the .wasm type.
const wasm = fetch(wasmAddress).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
const interpret = createInterpreter(wasm);

onmessage = ({ data }: MessageEvent<Job>) => void interpret(data).then(postMessage, reportError);
wasm.then(() => postMessage('ready'), reportError);
