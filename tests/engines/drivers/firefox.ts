import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { clickActions, freePort, launch, WINDOW, type Driver } from './driver.ts';

/** A first run would open tabs of its own in front of ours, and fetch things for them. */
const PREFERENCES = `
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
`;

const connect = (address) =>
  new Promise((resolve, reject) => {
    const socket = new WebSocket(address);
    socket.onopen = () => resolve(socket);
    socket.onerror = () => reject(new Error('Firefox did not start.'));
  });

/** Firefox speaks WebDriver BiDi by itself, so it needs no driver program. */
export async function startFirefox(program): Promise<Driver> {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), 'solvable-firefox-'));
  writeFileSync(join(profile, 'user.js'), PREFERENCES);
  const args = ['--headless', '--profile', profile, '--remote-debugging-port', String(port)];
  const end = launch(program, args, {
    HOME: profile,
    MOZ_HEADLESS_WIDTH: String(WINDOW.width),
    MOZ_HEADLESS_HEIGHT: String(WINDOW.height),
  });
  const close = () => end().then(() => rmSync(profile, { recursive: true, maxRetries: 10 }));

  try {
    const socket = await vi.waitFor(() => connect(`ws://127.0.0.1:${port}/session`), 60_000);
    const waiting = [];
    socket.onmessage = ({ data }) => {
      const { id, result, error, message } = JSON.parse(data);
      if (error) waiting[id]?.reject(new Error(`${error}: ${message}`));
      else waiting[id]?.resolve(result);
    };
    const send = (method, params) =>
      new Promise((resolve, reject) => {
        const id = waiting.push({ resolve, reject }) - 1;
        socket.send(JSON.stringify({ id, method, params }));
      });

    await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport: WINDOW }).catch(() => {
      // Firefox 115 has no such command, and fills its screen.
    });
    return {
      goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      async evaluate(expression) {
        const params = { expression, target: { context }, awaitPromise: true };
        const { result, exceptionDetails } = await send('script.evaluate', params);
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      },
      click: (x, y) => send('input.performActions', { context, actions: clickActions(x, y) }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
