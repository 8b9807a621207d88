import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InputError } from '../lib/input-error.ts';
import { quote } from '../lib/words.ts';
import { readArguments } from './input.ts';
import { say } from './output.ts';
import { staticSite } from './static-site.ts';

export const SITE_FOLDER = fileURLToPath(new URL('../../build/site', import.meta.url));

function reasonFor(error: NodeJS.ErrnoException, host: string, port: string): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is already in use. Choose another with --port.`;
  if (error.code === 'EACCES')
    return `You may not use port ${port}. Choose one above 1023 with --port.`;
  return `${quote(host)} is not an address of this computer (${error.code}).`;
}

function reachableHosts(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
}

export async function serve(args: string[]): Promise<number> {
  const { files, values } = readArguments(args, ['port', 'host']);
  const { port = '4321' } = values;
  const host = values.host || '127.0.0.1';
  if (files.length > 0) throw new InputError('serve takes no file. See solvable --help.');
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new InputError(`--port is a number from 0 to 65535, not ${quote(port)}.`);
  }
  if (!existsSync(SITE_FOLDER)) throw new InputError('The course is not built yet. Run npm start.');

  const server = staticSite(SITE_FOLDER).listen(Number(port), host);
  await once(server, 'listening').catch((error) => {
    throw new InputError(reasonFor(error, host, port));
  });
  const chosenPort = (server.address() as AddressInfo).port;
  for (const each of reachableHosts(host)) say(`Solvable is at http://${each}:${chosenPort}/`);
  say('Press Ctrl+C to stop.');
  return 0;
}
