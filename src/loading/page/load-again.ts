import { keepTrying } from './keep-trying.ts';

export const importModule = (address: string): Promise<unknown> =>
  keepTrying(() => import(/* @vite-ignore */ address));

const replacements = new WeakSet<EventTarget>();

function loadStyles(link: Element): Promise<unknown> {
  return keepTrying(() => {
    const next = link.cloneNode() as HTMLLinkElement;
    replacements.add(next);
    link.replaceWith((link = next));
    return new Promise((onload, onerror) => Object.assign(next, { onload, onerror }));
  });
}

const pictures = new Map<string, Promise<unknown>>();

async function loadPicture(image: SVGImageElement): Promise<void> {
  const src = image.href.baseVal;
  // One that was made in the page will be no better later.
  if (!src.startsWith('/')) return;
  if (!pictures.has(src))
    pictures.set(
      src,
      keepTrying(() => Object.assign(new Image(), { src }).decode()),
    );
  await pictures.get(src);
  pictures.delete(src);
  if (image.href.baseVal === src) image.setAttribute('href', src);
}

function loadAgain({ target }: Event): void {
  if (target instanceof HTMLScriptElement && target.type === 'module')
    void importModule(target.src);
  if (target instanceof HTMLLinkElement && target.rel === 'stylesheet')
    if (!replacements.has(target)) void loadStyles(target);
  if (target instanceof SVGImageElement) void loadPicture(target);
}

export function loadAgainWhatFails(): void {
  globalThis.solvableLoad = keepTrying;
  addEventListener('error', loadAgain, true);
}
