import { DomUtils, parseDocument } from 'htmlparser2';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Element = ReturnType<typeof DomUtils.findAll>[number];

export interface BuiltPage {
  /** Without the base path: `/cutting/sandbox/`. */
  path: string;
  elements: Element[];
}

export const elementsIn = (root: Pick<Element, 'children'>): Element[] =>
  DomUtils.findAll(() => true, root.children);

export const parsePage = (path: string, html: string): BuiltPage => ({
  path,
  elements: elementsIn(parseDocument(html)),
});

export const readBuiltPage = (folder: string, path: string): BuiltPage =>
  parsePage(path, readFileSync(join(folder, path, 'index.html'), 'utf8'));

export function readBuiltPages(folder: string): BuiltPage[] {
  return globSync('**/index.html', { cwd: folder })
    .map((file) => `/${file.replaceAll('\\', '/').slice(0, -'index.html'.length)}`)
    .sort()
    .map((path) => readBuiltPage(folder, path));
}

export const isDraftPage = ({ elements }: BuiltPage): boolean =>
  elements.some(({ name, attribs }) => name === 'body' && 'data-draft' in attribs);
