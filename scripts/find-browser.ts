import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { installFromDebian, onPath } from './system-programs.ts';

/** The same engine with no window, which runs the browser tests in two thirds of the time. */
const HEADLESS = 'chromium-headless-shell';
const NAMES = [HEADLESS, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function fromDebian(): string | undefined {
  installFromDebian(['chromium', HEADLESS]);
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

const OTHER_ENGINES = [
  {
    name: 'WebKit',
    setting: 'WEBKIT_DRIVER',
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    find: () => onPath(['xvfb-run']) && onPath(['xauth']) && onPath(['WebKitWebDriver']),
  },
  {
    name: 'Firefox',
    setting: 'FIREFOX',
    packages: ['firefox-esr'],
    find: () => onPath(['firefox-esr', 'firefox']),
  },
];

/** The settings that lead tests/engines to WebKit and Firefox, and a line for each that is missing. */
export function findOtherEngines(): { settings: NodeJS.ProcessEnv; skipped: string[] } {
  const settings: NodeJS.ProcessEnv = {};
  const skipped = [];
  for (const { name, setting, packages, find } of OTHER_ENGINES) {
    if (!process.env[setting] && !find()) installFromDebian(packages);
    settings[setting] = process.env[setting] || find();
    if (settings[setting]) continue;
    skipped.push(`${name} was skipped: it could not be installed (Debian: ${packages.join(' ')}).`);
  }
  return { settings, skipped };
}
