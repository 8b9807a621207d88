import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { BUILD_ENVIRONMENT } from '../build-environment.ts';
import { findBrowser, findOtherEngines } from '../find-browser.ts';
import { run } from '../run.ts';
import { installGraphviz } from '../system-programs.ts';

const site = {
  BASE: '/school/course/',
  SITE: 'https://school.example',
  OUT_DIR: '.cache/test-site',
};
const CHROMIUM = findBrowser();
const engines = findOtherEngines();
const skipped = [...engines.skipped, ...installGraphviz()];

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return String(port);
}

const checks: [string, string, NodeJS.ProcessEnv?][] = [
  ['Formatting', 'prettier --check --log-level warn .'],
  ['Lint', 'eslint --max-warnings 0 .'],
  ['Python lint and formatting', 'node scripts/ruff.ts'],
  ['Python types', 'pyright --warnings'],
  ['Astro types', 'astro check --minimumFailingSeverity warning'],
  ['Svelte types', 'svelte-check --fail-on-warnings'],
  ['Import rules', 'depcruise src'],
  ['Unit tests', 'vitest run'],
  ['Build under a base path', 'astro build --silent', { ...site, ...BUILD_ENVIRONMENT }],
  [
    'Browser tests, links and sizes',
    'playwright test',
    { ...site, CHROMIUM, TEST_PORT: await freePort() },
  ],
  ['WebKit and Firefox', 'vitest run --mode engines', { ...site, CHROMIUM, ...engines.settings }],
  ['The installed package', 'vitest run --mode package'],
];

for (const [name, line, env] of checks) {
  console.log(`\n== ${name}`);
  const [command, ...args] = line.split(' ');
  run(command, args, env);
}
console.log(['\nEvery check passed.', ...skipped].join('\n'));
