import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The same engine with no window, which runs the browser tests in two thirds of the time. */
const HEADLESS = 'chromium-headless-shell';
const NAMES = [HEADLESS, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return undefined;
  console.error("Installing Debian's chromium.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  // One at a time, since older systems have no headless package.
  for (const name of ['chromium', HEADLESS]) {
    spawnSync('apt-get', ['install', '-y', '-qq', name], { stdio: 'inherit', env });
  }
  return onPath(NAMES);
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    console.error("Downloading Playwright's Chromium.");
    const shell = process.platform === 'win32';
    spawnSync('playwright', ['install', 'chromium'], { stdio: 'inherit', shell });
  }
  return existsSync(path) ? path : undefined;
}

export function findBrowser(): string {
  const setting = process.env.CHROMIUM;
  const browser = setting
    ? [setting].find(existsSync) || onPath([setting])
    : (onPath(NAMES) ?? fromDebian() ?? fromPlaywright());
  if (browser) return browser;
  console.error(
    setting
      ? `CHROMIUM is set to ${setting}, but there is no such program.`
      : 'No browser was found. Install Chromium or Chrome, or set CHROMIUM to its path.',
  );
  process.exit(1);
}
