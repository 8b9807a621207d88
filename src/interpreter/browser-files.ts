import address from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { download, FILE_SIZES } from './download.ts';

export async function fetchQuickJs(
  onloading: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const [file] = await download([{ address, size: FILE_SIZES.quickJs }], onloading);
  return file;
}
