// Every npm script starts here. It is plain JavaScript because it must run on an old Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const windows = process.platform === 'win32';
const ownNodeFolder = join(root, '.cache', 'node');
const ownNode = windows ? join(ownNodeFolder, 'node.exe') : join(ownNodeFolder, 'bin', 'node');

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Astro needs 22.23.4; the scripts need a Node that runs TypeScript. @param {string} node */
function isNewEnough(node) {
  const version = spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout ?? '';
  const [major, minor, patch] = version.slice(1).split('.').map(Number);
  return major >= 24 || (major === 22 && minor * 1000 + patch >= 23_004);
}

function findNode() {
  if (isNewEnough(process.execPath)) return process.execPath;
  if (isNewEnough(ownNode)) return ownNode;
  const tooOld = `Node ${process.versions.node} is too old to build Solvable.`;
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    fail(`${tooOld} Install Node 24 from https://nodejs.org and run this again.`);
  }
  console.error(`${tooOld} Installing conda-forge's Node 24 into .cache/node with micromamba.`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  spawnSync('micromamba', ['create', '-y', '-q', '-p', ownNodeFolder, ...channel, 'nodejs=24'], {
    stdio: ['ignore', 2, 2],
  });
  if (!isNewEnough(ownNode)) fail('That failed. Install Node 24 from https://nodejs.org instead.');
  return ownNode;
}

/** @param {NodeJS.ProcessEnv} env */
function installDependencies(env) {
  const stamp = join(root, 'node_modules', '.installed-from');
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .update(process.platform + process.arch)
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error('Installing the dependencies.');
  // An outer `npm pack --dry-run` or `npm install -g` passes its flags down, so each is undone.
  const flags = ['--include=dev', '--ignore-scripts', '--no-dry-run', '--no-global'];
  const { status } = spawnSync('npm', ['ci', ...flags, '--no-audit', '--no-fund'], {
    cwd: root,
    env: { ...env, npm_config_prefix: undefined },
    stdio: ['ignore', 2, 2],
    shell: windows,
  });
  if (status !== 0) fail('The dependencies could not be installed. See the message above.');
  writeFileSync(stamp, wanted);
}

const [task, ...rest] = process.argv.slice(2);
const node = findNode();
const pathName = Object.keys(process.env).find((name) => /^path$/i.test(name)) ?? 'PATH';
const path = [dirname(node), join(root, 'node_modules', '.bin'), process.env[pathName]];
const env = {
  // Each process and worker would otherwise strip the types from hundreds of files again.
  NODE_COMPILE_CACHE: join(root, '.cache', 'compiled'),
  ...process.env,
  [pathName]: path.join(delimiter),
  ASTRO_TELEMETRY_DISABLED: '1',
};

installDependencies(env);
const generate = join(root, 'scripts', 'generate.ts');
if (spawnSync(node, [generate], { env, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
const script = join(root, 'scripts', 'tasks', `${task}.ts`);
// `npm pack` keeps standard output for the name of the file that it made.
const output = task === 'prepare' ? 2 : 1;
const { status } = spawnSync(node, [script, ...rest], { cwd: root, env, stdio: [0, output, 2] });
process.exit(status ?? 1);
