import type { AstroIntegration } from 'astro';
import { ElementType } from 'htmlparser2';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isUnsearched, type PageKind, type SearchPage } from '../../src/lib/search/pages.ts';
import { readBuiltPages, type BuiltPage, type Element } from './built-pages.ts';

const INLINE = new Set('a abbr b button cite code em i kbd mark span strong sub sup'.split(' '));

/** With a line break round everything that is not inline, so that no two words run together. */
function textOf(node: Element['children'][number]): string {
  if (node.type === ElementType.Text) return node.data.replace(/\s+/g, ' ');
  if (node.type !== ElementType.Tag) return '';
  if (isUnsearched(node.name, Object.keys(node.attribs))) return '';
  const text = node.children.map(textOf).join('');
  return INLINE.has(node.name) ? text : `\n${text}\n`;
}

export function searchPageOf({ path, elements }: BuiltPage): SearchPage | undefined {
  const main = elements.find(({ attribs }) => 'data-search' in attribs);
  if (!main) return undefined;
  const { 'data-search': kind, 'data-title': title, 'data-part': part = '' } = main.attribs;
  const tidy = (text: string): string =>
    text
      .replace(/ *\n\s*/g, '\n')
      .replace(/ +/g, ' ')
      .trim();
  const headings = elements.filter(({ name }) => ['h2', 'h3', 'dt'].includes(name));
  return {
    path,
    kind: kind as PageKind,
    title,
    part,
    topics: main.attribs['data-topics'] ?? '',
    headings: tidy(headings.map(textOf).join('')),
    text: tidy(textOf(main)),
  };
}

export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const pages = readBuiltPages(fileURLToPath(dir)).flatMap(
          (page) => searchPageOf(page) ?? [],
        );
        writeFileSync(new URL('search-pages.json', dir), JSON.stringify(pages));
      },
    },
  };
}
