import * as v from 'valibot';
import { sitePath } from '../browser/address.ts';
import { recall, remember } from '../browser/storage.ts';

const KEY = 'last-lesson';

export function rememberLesson(): void {
  const title = document.querySelector('h1')?.textContent ?? '';
  remember(KEY, { title, path: location.pathname.slice(sitePath('').length) });
}

export function offerToContinue(link: HTMLAnchorElement): void {
  const path = v.pipe(v.string(), v.regex(/^\/\w[\w/.-]*$/));
  const last = recall(KEY, v.object({ title: v.string(), path }));
  if (!last) return;
  link.href = sitePath(last.path);
  link.textContent = `Continue: ${last.title}`;
}
