import { createServer } from 'node:http';
import sirv from 'sirv';

const base = process.env.BASE || '/';
const files = sirv(process.env.OUT_DIR || 'dist', { dev: true });

// Anything outside the base path is missing, as it would be on a shared host.
createServer((request, response) => {
  if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
  request.url = request.url.slice(base.length - 1);
  files(request, response);
}).listen(Number(process.argv[2]), '127.0.0.1');
