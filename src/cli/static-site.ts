import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { SiteFile, siteFiles } from './site-files.ts';

/** Browsers ask for nothing better than gzip over plain HTTP, which is what a classroom has. */
function takesGzip({ headers }: IncomingMessage): boolean {
  const accepted = String(headers['accept-encoding']).replaceAll(' ', '').split(',');
  return accepted.some((each) => /^gzip(;q=(?!0\.?0*$).*)?$/i.test(each));
}

/** A server for a built site. Anything outside `base` is missing, as it is on a shared host. */
export function staticSite(folder: string, base = '/', { compress = true } = {}): Server {
  const files = new Map(siteFiles(folder, base));
  const missing = new SiteFile(join(folder, '404.html'));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = unescape((request.url ?? '').split('?')[0]).replace(/\/$/, '');
    const found = files.get(path) ?? files.get(`${path}/index.html`) ?? files.get(`${path}.html`);
    const file = found ?? missing;
    const gzipped = compress && file.isCompressible && takesGzip(request);
    const { bytes, etag } = await file.content(gzipped);

    // Only these files have their content's hash in their name.
    const isHashed = found && path.startsWith(`${base}_astro/`);
    response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding');
    if (found && !isHashed) {
      response.setHeader('ETag', etag);
      if (request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
    }
    if (gzipped) response.setHeader('Content-Encoding', 'gzip');
    response
      .writeHead(found ? 200 : 404, { 'Content-Type': file.type, 'Content-Length': bytes.length })
      .end(bytes);
  }

  return createServer((request, response) => {
    answer(request, response).catch(({ code }: NodeJS.ErrnoException) =>
      response
        .writeHead(500, { 'Content-Type': 'text/plain' })
        .end(`This file could not be read (${code}). After a build, restart the server.`),
    );
  });
}
