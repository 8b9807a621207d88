import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { BUILD_ENVIRONMENT } from '../build-environment.ts';
import { findBrowser, findOtherEngines } from '../find-browser.ts';
import { failureOf, run } from '../run.ts';
import { installGraphviz } from '../system-programs.ts';

type Check = [name: string, command: string, env?: NodeJS.ProcessEnv];

const site = {
  BASE: '/school/course/',
  SITE: 'https://school.example',
  OUT_DIR: '.cache/test-site',
};

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return String(port);
}

function runChecks(checks: readonly Check[]): void {
  for (const [name, line, env] of checks) {
    console.log(`\n== ${name}`);
    const [command, ...args] = line.split(' ');
    run(command, args, env);
  }
}

/** Each of these uses one core, so two lists of them run side by side. */
async function runSideBySide(...lists: readonly (readonly Check[])[]): Promise<void> {
  let failures = '';
  await Promise.all(
    lists.map(async (checks) => {
      for (const [name, line, env] of checks) {
        console.log(`\n== ${name}`);
        const [command, ...args] = line.split(' ');
        const failure = await failureOf(command, args, env);
        failures += failure;
      }
    }),
  );
  if (!failures) return;
  console.error(failures);
  process.exit(1);
}

const svelteTypes: Check = ['Svelte types', 'svelte-check --fail-on-warnings'];
const importRules: Check = ['Import rules', 'depcruise src'];
const build: Check = [
  'Build under a base path',
  'astro build --silent',
  { ...site, ...BUILD_ENVIRONMENT },
];

function checkQuickly(): void {
  const slow = '--exclude **/{exercise,classroom}/** --exclude **/{programs,exercises}.test.ts';
  // The build declares the content's types, which a fresh clone does not have yet.
  runChecks([
    build,
    svelteTypes,
    importRules,
    ['Algorithms and readers', `vitest run tests/lib/ ${slow}`],
  ]);
  console.log('\nThe quick checks passed.');
}

async function checkEverything(): Promise<void> {
  const CHROMIUM = findBrowser();
  const engines = findOtherEngines();
  const skipped = [...engines.skipped, ...installGraphviz()];
  await runSideBySide(
    [
      ['Formatting', 'prettier --check --log-level warn .'],
      ['Lint', 'eslint --max-warnings 0 .'],
    ],
    [
      ['Astro types', 'astro check --minimumFailingSeverity warning'],
      svelteTypes,
      importRules,
      ['Python lint and formatting', 'node scripts/ruff.ts'],
      ['Python types', 'pyright --warnings'],
    ],
  );
  runChecks([
    ['Unit tests', 'vitest run'],
    build,
    [
      'Browser tests, links and sizes',
      'playwright test',
      { ...site, CHROMIUM, TEST_PORT: await freePort() },
    ],
    ['WebKit and Firefox', 'vitest run --mode engines', { ...site, CHROMIUM, ...engines.settings }],
    process.env.THOROUGH
      ? ['The installed package, and a new chapter', 'vitest run --mode package']
      : ['The installed package', 'vitest run --mode package package.check'],
  ]);
  console.log(['\nEvery check passed.', ...skipped].join('\n'));
}

const wanted = process.argv.slice(2).join(' ');
if (wanted === 'thorough') process.env.THOROUGH = '1';
if (wanted === '' || wanted === 'thorough') await checkEverything();
else if (wanted === 'quick') checkQuickly();
else {
  console.error(`"${wanted}" is not a set of checks. The sets are \`quick\` and \`thorough\`.`);
  process.exitCode = 2;
}
