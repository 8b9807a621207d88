import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return undefined;
  console.error("Installing Debian's chromium.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  spawnSync('apt-get', ['install', '-y', '-qq', 'chromium'], { stdio: 'inherit', env });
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
