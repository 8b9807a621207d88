import wasmAddress from 'pyodide/pyodide.asm.wasm?url';
import libraryAddress from 'pyodide/python_stdlib.zip?url';
import { BrowserTooOld } from '../../lib/exercise/program.ts';
import { download, FILE_SIZES } from '../download.ts';
import type { PythonFiles } from './runtime.ts';

/** The rest of the progress bar is for starting Python. */
const DOWNLOAD_SHARE = 0.9;
/** A tiny module with the newest things that Python's has: `(func (param externref) try end)`. */
const PROBE = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 5, 1, 0x60, 1, 0x6f, 0],
  ...[3, 2, 1, 0],
  ...[10, 7, 1, 5, 0, 0x06, 0x40, 0x0b, 0x0b],
);

export async function fetchPythonFiles(onloading: (share: number) => void): Promise<PythonFiles> {
  if (!globalThis.WebAssembly?.validate(PROBE)) throw new BrowserTooOld();
  const [wasm, library] = await download(
    [
      { address: wasmAddress, size: FILE_SIZES.wasm },
      { address: libraryAddress, size: FILE_SIZES.library },
    ],
    (share) => onloading(share * DOWNLOAD_SHARE),
  );
  return { wasm, library };
}
