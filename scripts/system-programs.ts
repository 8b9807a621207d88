import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function installFromDebian(packages: readonly string[]): void {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return;
  console.error(`Installing Debian's ${packages[0]}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  // One at a time, since older systems have no headless package.
  for (const name of packages) {
    spawnSync('apt-get', ['install', '-y', '-qq', name], { stdio: 'inherit', env });
  }
}

/** The DOT reader is tested against Graphviz. Returns a line to print if it is missing. */
export function installGraphviz(): string[] {
  if (!onPath(['gvpr'])) installFromDebian(['graphviz']);
  if (onPath(['gvpr'])) return [];
  return [
    'The comparison with Graphviz was skipped: it could not be installed (Debian: graphviz).',
  ];
}
