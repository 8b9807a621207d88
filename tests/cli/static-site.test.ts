import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { staticSite } from '../../src/cli/static-site.ts';

const root = mkdtempSync(join(tmpdir(), 'solvable-'));
const folder = join(root, 'site');
const PAGE = '<p>Cut them all.</p>'.repeat(100);
// More than the system holds for a socket, so that a download can be cancelled halfway.
const LARGE = randomBytes(5_000_000);
const GZIP = { 'accept-encoding': 'gzip, deflate' };

function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

write('404.html', 'leads nowhere');
write('index.html', 'home');
write('cutting/index.html', PAGE);
write('図書館.json', '[]');
write('_astro/python.wasm', LARGE);
write('_astro/library.zip', LARGE);
write('.hidden', 'private');
write('../outside.txt', 'private');
afterAll(() => rmSync(root, { recursive: true }));

async function start(...settings) {
  const server = staticSite(folder, ...settings).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function ask(port, path, headers = {}, method = 'GET') {
  const asked = request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end();
  return (await once(asked, 'response'))[0];
}

async function get(...question) {
  const response = await ask(...question);
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('text is compressed for a browser that takes gzip, and for no other', async () => {
  const port = await start();
  const { headers, body } = await get(port, '/cutting/', GZIP);
  expect(headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-length': String(body.length),
    'content-type': 'text/html; charset=utf-8',
    vary: 'Accept-Encoding',
  });
  expect(String(gunzipSync(body))).toBe(PAGE);
  for (const accepted of ['', 'identity', 'br', 'gzip;q=0', 'br, gzip; q=0.0'])
    expect(String((await get(port, '/cutting/', { 'accept-encoding': accepted })).body)).toBe(PAGE);
  expect((await get(port, '/_astro/library.zip', GZIP)).body.equals(LARGE)).toBe(true);
  expect(String((await get(await start('/', { compress: false }), '/cutting/', GZIP)).body)).toBe(
    PAGE,
  );
});

test('only the site’s own files are found, under its base', async () => {
  const port = await start('/school/');
  const found = ['', '?a=1', 'cutting', 'cutting/', 'cutting/index.html', encodeURI('図書館.json')];
  for (const path of found) expect((await get(port, `/school/${path}`)).status, path).toBe(200);
  const missing = ['../outside.txt', '%2e%2e/outside.txt', '.hidden', '%E0%A4%A', '%00', '_astro/'];
  for (const path of ['/cutting/', ...missing.map((each) => `/school/${each}`)]) {
    const { status, body } = await get(port, path);
    expect([status, String(body)], path).toEqual([404, 'leads nowhere']);
  }
});

test('a page is sent again only when its content has changed', async () => {
  write('news.html', 'one');
  const port = await start();
  const { headers, body } = await get(port, '/news.html', {}, 'HEAD');
  expect([headers['cache-control'], body.length]).toEqual(['no-cache', 0]);
  const known = { 'if-none-match': headers.etag };
  expect((await get(port, '/news.html', known)).status).toBe(304);
  write('news.html', 'two');
  expect(String((await get(await start(), '/news.html', known)).body)).toBe('two');
});

test('a file that cannot be read gets an error, and is tried again', async () => {
  write('moved.js', 'back');
  const port = await start();
  rmSync(join(folder, 'moved.js'));
  const { status, body } = await get(port, '/moved.js');
  expect([status, String(body)]).toEqual([500, expect.stringContaining('ENOENT')]);
  write('moved.js', 'back');
  expect(String((await get(port, '/moved.js')).body)).toBe('back');
});

test('a page does not wait for a class that asks for Python at once', async () => {
  const port = await start();
  let begun = 0;
  const downloads = Array.from({ length: 30 }, () =>
    ask(port, '/_astro/python.wasm', GZIP).finally(() => begun++),
  );
  await get(port, '/cutting/', GZIP);
  expect(begun).toBe(0);
  const [first, ...others] = await Promise.all(downloads);
  for (const other of others) other.destroy();
  expect(first.headers).toMatchObject({
    'content-type': 'application/wasm',
    'cache-control': 'max-age=31536000, immutable',
  });
  expect(gunzipSync(await buffer(first)).equals(LARGE)).toBe(true);
});

test.skipIf(process.platform === 'win32')('a cancelled download leaves no file open', async () => {
  const OPEN_FILES = 64;
  const program = `
    import { staticSite } from './src/cli/static-site.ts';
    const server = staticSite(process.argv[1]);
    server.listen(0, '127.0.0.1', () => console.log(String(server.address().port)));`;
  const limited = `ulimit -n ${OPEN_FILES} && exec "$0" --input-type=module -e "$1" "$2"`;
  const server = spawn('sh', ['-c', limited, process.execPath, program, folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const port = Number(await once(server.stdout, 'data'));
  for (let count = 0; count < 2 * OPEN_FILES; count++) {
    const download = await ask(port, '/_astro/python.wasm', count % 2 ? GZIP : {});
    expect(download.statusCode).toBe(200);
    download.destroy();
  }
  expect(String((await get(port, '/')).body)).toBe('home');
});
