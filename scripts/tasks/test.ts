import { findBrowser } from '../find-browser.ts';
import { run } from '../run.ts';

const site = {
  BASE: '/school/course/',
  SITE: 'https://school.example',
  OUT_DIR: '.cache/test-site',
};
const CHROMIUM = findBrowser();

const checks: [string, string, NodeJS.ProcessEnv?][] = [
  ['Formatting', 'prettier --check --log-level warn .'],
  ['Lint', 'eslint --max-warnings 0 .'],
  ['Astro types', 'astro check --minimumFailingSeverity warning'],
  ['Svelte types', 'svelte-check --fail-on-warnings'],
  ['Import rules', 'depcruise src'],
  ['Unit tests', 'vitest run'],
  ['Build under a base path', 'astro build --silent', site],
  ['Browser tests, links and sizes', 'playwright test', { ...site, CHROMIUM }],
  ['The installed package', 'vitest run --mode package'],
];

for (const [name, line, env] of checks) {
  console.log(`\n== ${name}`);
  const [command, ...args] = line.split(' ');
  run(command, args, env);
}
console.log('\nEvery check passed.');
