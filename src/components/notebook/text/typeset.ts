import katex from 'katex';
import 'katex/dist/katex.min.css';
import type { Formula } from '$lib/notebook/page/markdown.ts';

/** Without `trust`, a formula can hold no link, picture, style or id. */
export function typeset({ tex, isDisplayed, typed }: Formula, place: HTMLElement): void {
  try {
    katex.render(tex, place, { displayMode: isDisplayed, strict: false, maxSize: 20 });
  } catch (error) {
    const title = error instanceof Error ? error.message : '';
    Object.assign(place, { textContent: typed, className: 'not-typeset', title });
  }
}
