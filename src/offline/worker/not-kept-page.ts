import { ownCopy } from './copies.ts';
import { base, release } from './scope.ts';

const STYLE = `:root { color-scheme: light dark; background: #f8f3e8; color: #28232e }
@media (prefers-color-scheme: dark) { :root { background: #17161c; color: #eee8dc } }
body { max-width: 36rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.5 Georgia, serif }
h1 { line-height: 1.15 } a { color: inherit } li { padding: 0.4rem 0 }`;

/** For a page that is not on the device, when there is no network. It lists those that are. */
export async function notKeptPage(): Promise<Response> {
  const copy = await ownCopy();
  const links = [];
  for (const page of release.pages) {
    const html = await (await copy.match(base + page))?.text();
    const title = html && /<title>([^<]*) · /.exec(html)?.[1];
    if (title) links.push(`<li><a href="${base}${page}">${title}</a>`);
  }
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No connection · Solvable</title><style>${STYLE}</style>
<body ononline="location.reload()"><main><h1>This page is not on your device yet</h1>
<p>The course cannot be reached just now. When it can, choose “Keep for offline” at the foot of any
page, and every page will work with no network.</p>
<p><button onclick="location.reload()" style="font: inherit; padding: 0.5rem 1rem">Try again</button></p>
${links.length > 0 ? `<h2>These work now</h2><ul>${links.join('')}</ul>` : ''}</main>`;
  return new Response(html, { status: 503, headers: { 'Content-Type': 'text/html' } });
}
