import { readFile } from 'node:fs/promises';

export const readQuickJsFile = (): Promise<Uint8Array<ArrayBuffer>> =>
  readFile(new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')));

export const readQuickJs = async (): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await readQuickJsFile());
