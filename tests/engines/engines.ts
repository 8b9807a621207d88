import { once } from 'node:events';
import { afterAll, beforeAll, describe } from 'vitest';
import { staticSite } from '../../src/cli/static-site.ts';
import { startChromium } from './drivers/chromium.ts';
import { startFirefox } from './drivers/firefox.ts';
import { startWebKit } from './drivers/webkit.ts';
import { pageOn } from './page.ts';

const { CHROMIUM, WEBKIT_DRIVER, FIREFOX, OUT_DIR, BASE, THOROUGH } = process.env;

const ENGINES = [
  // The browser tests have been through Chromium already.
  ...(THOROUGH ? [['Chromium', CHROMIUM, startChromium]] : []),
  ['WebKit', WEBKIT_DRIVER, startWebKit],
  ['Firefox', FIREFOX, startFirefox],
];

/**
 * Declares the same tests for each engine, on the built site. One that is missing is skipped.
 * If `usualEngine` is named, only `thorough` uses the others.
 */
export function inEveryEngine(declareTests, usualEngine?) {
  for (const [name, program, start] of ENGINES) {
    if (usualEngine && name !== usualEngine && !THOROUGH) continue;
    describe.skipIf(!program)(name, () => {
      const page = {};
      let server, driver;
      beforeAll(async () => {
        server = staticSite(OUT_DIR || 'dist', BASE || '/').listen(0, '127.0.0.1');
        await once(server, 'listening');
        let isCut = false;
        server.on('connection', (socket) => isCut && socket.destroy());
        page.withNoNetwork = (work) => {
          isCut = true;
          server.closeAllConnections();
          return work().finally(() => (isCut = false));
        };
        driver = await start(program);
        Object.assign(
          page,
          pageOn(driver, `http://127.0.0.1:${server.address().port}${BASE || '/'}`),
        );
      }, 120_000);
      afterAll(() => driver?.close().finally(() => server.close()), 60_000);
      declareTests(page);
    });
  }
}
