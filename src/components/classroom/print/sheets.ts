import type { Language } from '$lib/exercise/program.ts';
import type { PaperItem } from './paper-items.ts';

export interface Sheet {
  readonly title: string;
  readonly set: string;
  readonly version: number;
  readonly isKey: boolean;
  readonly language: Language;
  readonly items: readonly PaperItem[];
  /** Of the assignment that it was made from, if any. */
  readonly code?: string;
}

export const stampOf = ({ set, version, isKey }: Sheet): string =>
  `Set ${set} · version ${version}${isKey ? ' · answer key' : ''}`;

/**
 * Puts the stamp in the margin of each of a sheet's pages, for a question too long for one page.
 * Not every browser prints margin boxes, so each question carries the stamp too.
 */
export function stampPages(sheets: readonly Sheet[]): () => void {
  const style = document.createElement('style');
  const rules = sheets.map(
    (sheet, index) =>
      `@page sheet-${index} { @bottom-right { content: "${CSS.escape(stampOf(sheet))}"; font: 8pt sans-serif } }`,
  );
  style.textContent = rules.join('\n');
  document.head.append(style);
  return () => style.remove();
}

/** Resolves once the page's fonts and its drawings' pictures have arrived, and rejects if one fails. */
export async function picturesAndFonts(): Promise<void> {
  await new Promise(requestAnimationFrame);
  const pictures = [...document.querySelectorAll<SVGImageElement>('.paper image')];
  const arrivals = [...new Set(pictures.map(({ href }) => href.baseVal))].map(
    (src) => new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src })),
  );
  await Promise.all([document.fonts.ready, ...arrivals]);
  await new Promise(requestAnimationFrame);
}
