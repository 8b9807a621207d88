import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** A server for a built site. Anything outside `base` is missing, as it is on a shared host. */
export function staticSite(folder: string, base = '/'): Server {
  const missing = readFileSync(join(folder, '404.html'));
  const files = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      // Only these files have their content's hash in their name.
      const isHashed = path.startsWith('/_astro/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  return createServer((request, response) => {
    const notFound = (): void =>
      void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(missing);
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    // sirv takes the whole process down on some ranges that end before they start.
    delete request.headers.range;
    files(request, response, notFound);
  });
}
