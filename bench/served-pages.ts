import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { chromium, type Browser } from 'playwright-core';
import { buildServedSite } from '../scripts/build-served-site.ts';
import { findBrowser } from '../scripts/find-browser.ts';
import { SITE_FOLDER } from '../src/cli/serve.ts';
import { staticSite } from '../src/cli/static-site.ts';
import type { Row } from './suite.ts';

/** Measures the built site in a browser. */
export async function onServedPages(
  measure: (browser: Browser, baseURL: string) => Promise<Row[]>,
): Promise<Row[]> {
  buildServedSite();
  const server = staticSite(SITE_FOLDER).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    return await measure(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
