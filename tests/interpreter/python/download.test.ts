import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { download, FILE_SIZES } from '../../../src/interpreter/python/download.ts';
import { readPythonFiles } from '../../../src/interpreter/python/node-files.ts';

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

test('the sizes are those of the installed Pyodide', async () => {
  const { wasm, library } = await readPythonFiles();
  expect({ wasm: wasm.length, library: library.length }).toEqual(FILE_SIZES);
});

test('progress rises from 0 to 1, on a host that compresses and gives the wrong type', async () => {
  const { isWhole, shares } = await fetchWith(compressed);
  expect([isWhole, shares[0], shares.at(-1)]).toEqual([true, 0, 1]);
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('another page in its place is fetched again, and never taken for Python', async () => {
  expect((await fetchWith(signInPage, compressed)).isWhole).toBe(true);
  await expect(fetchWith(signInPage, signInPage)).rejects.toThrow(/not the file/);
  await expect(fetchWith((response) => response.writeHead(404).end())).rejects.toThrow(/404/);
});
