import { vi } from 'vitest';
import { clickActions, freePort, launch, WINDOW, type Driver } from './driver.ts';

/** Safari's engine, over classic WebDriver. It has no headless mode, so Xvfb is its screen. */
export async function startWebKit(program): Promise<Driver> {
  const port = await freePort();
  const screen = `-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  const end = launch('xvfb-run', ['-a', '-s', screen, program, `--port=${port}`], {
    // Without a graphics card, compositing takes most of the time.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });

  async function send(path, body, method = 'POST') {
    const address = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('status', undefined, 'GET'), 60_000);
    const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      click: (x, y) => send(`${session}/actions`, { actions: clickActions(x, y) }),
      close: () => send(session, undefined, 'DELETE').finally(end),
    };
  } catch (error) {
    await end();
    throw error;
  }
}
