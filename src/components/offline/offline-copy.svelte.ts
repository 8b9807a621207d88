import { registerWorker } from '../../offline/keep-this-page.ts';
import type { Ask, Status } from '../../offline/release.ts';

const ANSWER_SECONDS = 10;

function askWorker(worker: ServiceWorker, ask: Ask): Promise<Status | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_SECONDS * 1000);
    worker.postMessage(ask, [port2]);
  });
}

/** The service worker does the saving. This keeps asking how far it is, which also keeps it awake. */
export class OfflineCopy {
  status: Status | undefined = $state.raw();
  obstacle: 'plain-http' | 'refused' | 'unreachable' | undefined = $state();
  #registration: ServiceWorkerRegistration | undefined;
  #asks = 0;

  async ask(ask: Ask): Promise<void> {
    const worker = this.#registration?.active;
    const own = ++this.#asks;
    const status = worker && (await askWorker(worker, ask));
    if (own !== this.#asks || !worker) return;
    this.status = status ?? this.status;
    this.obstacle = this.status ? undefined : 'unreachable';
  }

  async #look(): Promise<void> {
    const { active, installing, waiting } = this.#registration ?? {};
    if (!(active ?? installing ?? waiting)) this.#registration = await registerWorker();
    if (this.#registration) await this.ask({});
    else this.obstacle = navigator.onLine ? 'refused' : 'unreachable';
  }

  /** It returns the way to stop. */
  watch(): () => void {
    let isWatching = isSecureContext;
    if (!isWatching) this.obstacle = 'plain-http';
    void (async (): Promise<void> => {
      while (isWatching) {
        await this.#look();
        await new Promise((resolve) => setTimeout(resolve, this.obstacle ? 3000 : 500));
      }
    })();
    return () => (isWatching = false);
  }
}
