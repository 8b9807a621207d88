import { load } from './load.ts';

export interface LoadedWorker {
  send(message: unknown): void;
  end(): void;
}

/**
 * A worker that is started again if its file does not arrive. It must say something as soon as it
 * runs. `oncrash` is for what goes wrong after that.
 */
export function loadWorker<Message>(
  create: () => Worker,
  onmessage: (message: Message) => void,
  oncrash: (error: unknown) => void,
): LoadedWorker {
  const stopper = new AbortController();
  let worker: Worker;
  let unheard: unknown[] | undefined = [];

  const attempt = (): Promise<void> =>
    new Promise((resolve, reject) => {
      worker = create();
      stopper.signal.onabort = reject;
      worker.onmessage = ({ data }) => {
        unheard = undefined;
        resolve();
        if (!stopper.signal.aborted) onmessage(data);
      };
      worker.onerror = (event) => {
        if (unheard) {
          worker.terminate();
          reject(event);
        } else if (!stopper.signal.aborted) oncrash(event);
      };
      for (const message of unheard ?? []) worker.postMessage(message);
    });
  load(attempt, stopper.signal).catch((error) => stopper.signal.aborted || oncrash(error));

  return {
    send(message) {
      unheard?.push(message);
      worker.postMessage(message);
    },
    end() {
      stopper.abort();
      worker.terminate();
    },
  };
}
