import type { Release } from '../release.ts';

// TypeScript's own types for a worker cannot be in one project with those for a page.
export interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends LastingEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

interface Client {
  readonly id: string;
  readonly url: string;
  postMessage(message: unknown): void;
}

interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listen: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listen: (event: FetchEvent) => void): void;
  addEventListener(type: 'message', listen: (event: LastingEvent & MessageEvent) => void): void;
}

declare const RELEASE: Release;

export const worker = self as unknown as Scope;
export const release = RELEASE;
export const base = worker.registration.scope;

export const openPages = async (): Promise<Client[]> =>
  (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(base),
  );

export const pathOf = (address: string): string => address.replace(/[?#].*/, '').slice(base.length);

/** The course's page at an address, however that ends. */
export function pageAt(address: string): string | undefined {
  const path = pathOf(address).replace(/index\.html$/, '');
  return release.pages.find((page) => page === path || page === `${path}/`);
}
