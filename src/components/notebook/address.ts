import { sitePath } from '../browser/address.ts';

/** A shipped notebook by its name, a link's token, or a saved notebook by its id. */
export type Way = 'example' | 'link' | 'open';

export const notebookPath = (way: Way, value: string): string =>
  sitePath(`/notebook/#${way}=${value}`);

export function askedByAddress(): { way: Way; value: string } | undefined {
  const [, way, value] = /^#(example|link|open)(?:=|%3D|$)(.*)/.exec(location.hash) ?? [];
  return way ? { way: way as Way, value } : undefined;
}

/** Once the address no longer says what is on show, a reload must not follow it. */
export function forgetAddress(): void {
  if (askedByAddress()) history.replaceState(history.state, '', location.href.split('#')[0]);
}
