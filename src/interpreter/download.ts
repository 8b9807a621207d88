import { sum } from 'd3-array';
import { loadFile } from '../loading/load.ts';

/** The true size is given, because a host that compresses a file reports another. */
export interface Download {
  readonly address: string;
  readonly size: number;
}

/** Of Pyodide's two files and QuickJS's one. A test holds them to the installed versions. */
export const FILE_SIZES = { wasm: 9_597_892, library: 2_545_550, quickJs: 503_134 } as const;

/** Fetches files side by side, as plain bytes, so the type that the host gives them is no matter. */
export function download(
  files: readonly Download[],
  onprogress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>[]> {
  const total = sum(files, ({ size }) => size);
  const received = files.map(() => 0);
  const percent = (): number => Math.floor((100 * sum(received)) / total);

  const fetchOne = ({ address, size }: Download, file: number): Promise<Uint8Array<ArrayBuffer>> =>
    loadFile(address, async ({ body }, onword) => {
      const reader = body?.getReader();
      const bytes = new Uint8Array(size);
      let at = 0;
      for (let part; (part = (await reader?.read())?.value);) {
        onword();
        if ((at += part.length) > size) break;
        bytes.set(part, at - part.length);
        const before = percent();
        received[file] = at;
        if (percent() !== before) onprogress(sum(received) / total);
      }
      if (at !== size) throw new Error(`${address} is not the file that was expected.`);
      return bytes;
    });

  onprogress(0);
  return Promise.all(files.map(fetchOne));
}
