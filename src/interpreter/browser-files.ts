import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';

export async function fetchQuickJs(): Promise<WebAssembly.Module> {
  // Not compiled from the stream, which fails on a host that does not know the .wasm type.
  const file = await fetch(wasmAddress);
  return WebAssembly.compile(await file.arrayBuffer());
}
