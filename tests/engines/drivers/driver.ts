import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** All that a check needs of a browser. */
export interface Driver {
  goto(address: string): Promise<unknown>;
  /** Evaluates an expression in the page, and waits for the text that it gives or promises. */
  evaluate(expression: string): Promise<string>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 900 };

/** A click, as both WebDriver protocols spell it. */
export const clickActions = (x, y) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x, y, duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program, and returns what ends it and everything that it started. */
export function launch(command, args, env = {}) {
  const child = spawn(command, args, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  const ended = once(child, 'exit');
  return async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await ended;
  };
}
