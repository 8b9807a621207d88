import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';

export async function fetchQuickJsFile(): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await fetch(wasmAddress)).arrayBuffer());
}

/** Not compiled from the stream, which fails on a host that does not know the .wasm type. */
export const fetchQuickJs = async (): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await fetchQuickJsFile());
