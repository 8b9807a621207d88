/** The true size is given, because a host that compresses a file reports another. */
export interface Download {
  readonly address: string;
  readonly size: number;
}

/** The sizes of Pyodide's two files. A test holds them to the installed version. */
export const FILE_SIZES = { wasm: 9_597_892, library: 2_545_550 } as const;

/** Fetches files side by side, as plain bytes, so the type that the host gives them is no matter. */
export function download(
  files: readonly Download[],
  onprogress: (share: number) => void,
): Promise<Uint8Array[]> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const percent = (): number => Math.floor((100 * received) / total);

  async function fetchOne({ address, size }: Download, cache: RequestCache): Promise<Uint8Array> {
    const response = await fetch(address, { cache });
    if (!response.ok || !response.body) throw new Error(`${address} gave ${response.status}.`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let at = 0;
    for (let part; (part = (await reader.read()).value);) {
      if ((at += part.length) > size) break;
      bytes.set(part, at - part.length);
      const before = percent();
      received += part.length;
      if (percent() > before) onprogress(Math.min(1, received / total));
    }
    if (at === size) return bytes;
    // A network's sign-in page may have come instead, and been kept in the cache.
    if (cache === 'default') return fetchOne({ address, size }, 'reload');
    throw new Error(`${address} is not the file that was expected.`);
  }

  onprogress(0);
  return Promise.all(files.map((file) => fetchOne(file, 'default')));
}
