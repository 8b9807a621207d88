import { freshSeed } from '../browser/fresh-seed.ts';

// The host can be any site, and these messages hold only the work done inside its own frame.
function send(subject: string, details: object = {}): string {
  const message_id = `solvable-${freshSeed().toString(36)}`;
  parent.postMessage({ subject, message_id, ...details }, '*');
  return message_id;
}

export function reportHeight(): void {
  const report = (): string =>
    send('lti.frameResize', { height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(report).observe(document.body);
}

export function reportScoreAndState(activity_id: string, score: number, state: unknown): void {
  send('SPLICE.reportScoreAndState', { activity_id, score, state });
}

export interface HostState {
  state?: unknown;
  user_id?: unknown;
}

/** Never settles if the host does not speak SPLICE. */
export function askForState(activity_id: string): Promise<HostState> {
  const asked = send('SPLICE.getState', { activity_id });
  return new Promise((resolve) =>
    addEventListener('message', ({ source, data }) => {
      const isAnswer = data?.subject === 'SPLICE.getState.response' && data.message_id === asked;
      if (source === parent && isAnswer && !data.error) resolve(data);
    }),
  );
}
