import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { download, FILE_SIZES } from '../../src/interpreter/download.ts';
import { readPythonFiles } from '../../src/interpreter/python/node-files.ts';

const content = Buffer.from('python'.repeat(100_000));
let replies = [];
const server = createServer((_, response) => replies.shift()(response));
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => {
  server.close();
  server.closeAllConnections();
});

const compressed = (response) =>
  response
    .writeHead(200, { 'content-encoding': 'gzip', 'content-type': 'text/plain' })
    .end(gzipSync(content));
const signInPage = (response) => response.end('<h1>Sign in</h1>');
async function fetchWith(...given) {
  replies = given;
  const shares = [];
  const file = { address: `http://127.0.0.1:${server.address().port}/`, size: content.length };
  const [bytes] = await download([file], (share) => shares.push(share));
  return { isWhole: content.equals(bytes), shares };
}

test('the sizes are those of the installed interpreters', async () => {
  const { wasm, library } = await readPythonFiles();
  const quickJs = statSync(
    new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  ).size;
  expect({ wasm: wasm.length, library: library.length, quickJs }).toEqual(FILE_SIZES);
});

test('progress rises from 0 to 1, on a host that compresses and gives the wrong type', async () => {
  const { isWhole, shares } = await fetchWith(compressed);
  expect([isWhole, shares[0], shares.at(-1)]).toEqual([true, 0, 1]);
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('another page in its place is fetched again, and never taken for Python', async () => {
  expect((await fetchWith(signInPage, compressed)).isWhole).toBe(true);
  const gone = (response) => response.writeHead(404).end();
  await expect(fetchWith(gone, gone, signInPage)).rejects.toThrow(/not the file/);
});

test('a download that is cut off, and then one that goes silent, start again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  const half = content.subarray(0, content.length / 2);
  const cutOff = (response) => response.write(half, () => response.destroy());
  const silent = (response) => {
    const clock = setInterval(() => vi.advanceTimersByTime(5000), 20);
    response.on('close', () => clearInterval(clock)).write(half);
  };
  const { isWhole, shares } = await fetchWith(cutOff, silent, compressed).finally(vi.useRealTimers);
  expect([isWhole, Math.max(...shares), replies]).toEqual([true, 1, []]);
});
