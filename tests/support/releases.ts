import { once } from 'node:events';
import { cpSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { writeRelease } from '../../scripts/build/offline.ts';
import { staticSite } from '../../src/cli/static-site.ts';

const BASE = process.env.BASE || '/';
const BUILT = process.env.OUT_DIR || 'dist';
const SCRIPT_END = /([.-][\w-]{8})\.js\b/g;

/** The built site as a later build would leave it: no script keeps its name, and the text differs. */
export async function writeNextRelease(folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(BUILT, folder, { recursive: true, filter: (path) => !path.includes('/embed') });
  const scripts = new Set(globSync('*.js', { cwd: join(folder, '_astro') }));
  const renamed = (name) => (scripts.has(name) ? name.replace(SCRIPT_END, '$1-next.js') : name);
  for (const file of globSync(`${folder}/**/*.{html,js,json}`)) {
    const text = readFileSync(file, 'utf8').replace(/(?<![\w.-])[\w.-]+\.js\b/g, renamed);
    const isScript = file.endsWith('.js');
    writeFileSync(file, isScript ? text : text.replaceAll('Sort, then sweep', 'Sort and sweep'));
    if (isScript) renameSync(file, file.replace(/[^/]+$/, renamed));
  }
  await writeRelease(folder, BASE);
}

/** A host whose site can be swapped. It drops each request for which `fails` is true. */
export async function startHost() {
  let site;
  const host = {
    address: '',
    asked: [],
    fails: () => false,
    serve: (folder) => void (site = staticSite(folder, BASE, { compress: false })),
    cut: () => void (host.fails = () => true),
    mend: () => void (host.fails = () => false),
    close: () => (server.closeAllConnections(), server.close()),
  };
  const server = createServer((request, response) => {
    host.asked.push(request.url);
    // So that only the service worker can make a page work offline.
    const { writeHead } = response;
    response.writeHead = (...args) =>
      writeHead.apply(response.setHeader('Cache-Control', 'no-store'), args);
    if (host.fails(request.url)) request.socket.destroy();
    else site.emit('request', request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  host.serve(BUILT);
  host.address = `http://127.0.0.1:${server.address().port}${BASE}`;
  return host;
}
