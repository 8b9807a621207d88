import { readFile } from 'node:fs/promises';

export async function readQuickJs(): Promise<WebAssembly.Module> {
  const file = new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
  return WebAssembly.compile(await readFile(file));
}
