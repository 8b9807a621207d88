export type PageKind = 'lesson' | 'page' | 'plan';

/** What search knows of a page. The build writes these. */
export interface SearchPage {
  readonly path: string;
  readonly kind: PageKind;
  readonly title: string;
  /** Where it belongs: "Cutting · Lesson 2". */
  readonly part: string;
  /** The names of the topics that are best learned here. They need not be in its text. */
  readonly topics: string;
  readonly headings: string;
  /** From its main heading on, with a paragraph on each line. */
  readonly text: string;
}

/** The build and the browser must skip the same elements, to count the same words. */
export const isUnsearched = (tag: string, attributes: readonly string[]): boolean =>
  ['astro-island', 'script', 'style', 'svg'].includes(tag) ||
  attributes.includes('data-unsearched');
