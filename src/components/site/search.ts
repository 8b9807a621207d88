import type { Alias } from '$lib/search/aliases.ts';
import { pageFinder, type Hit } from '$lib/search/find-pages.ts';
import type { SearchPage } from '$lib/search/pages.ts';
import { count } from '$lib/words.ts';
import { loadJson } from '../../loading/load.ts';
import { dataPath, sitePath } from '../browser/address.ts';
import { fragmentFor, showFoundWord } from './found-word.ts';

async function loadFinder(): Promise<(query: string) => Hit[]> {
  const [pages, aliases] = await Promise.all([
    loadJson<SearchPage[]>(dataPath('/search-pages.json')),
    loadJson<Alias[]>(dataPath('/search-aliases.json')),
  ]);
  return pageFinder(pages, aliases);
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function listItem({ page, parts, spot }: Hit): HTMLElement {
  const link = element('a', page.title);
  link.setAttribute('href', sitePath(page.path) + (spot ? fragmentFor(spot) : ''));
  const excerpt = parts.map(({ text, isMatch }) => (isMatch ? element('mark', text) : text));
  return element('li', link, ' ', element('small', page.part), element('p', ...excerpt));
}

let finder: ReturnType<typeof loadFinder> | undefined;

/** Lists the hits for whatever the field holds once the index has arrived. */
export async function showHits(dialog: HTMLDialogElement, openFirst: boolean): Promise<void> {
  const find = await (finder ??= loadFinder());
  const query = dialog.querySelector('input')?.value.trim() ?? '';
  const hits = find(query);
  const list = dialog.querySelector('ul');
  list?.replaceChildren(...hits.map(listItem));
  list?.scrollTo(0, 0);
  const summary =
    hits.length > 0 ? `${count(hits.length, 'page')} found.` : 'No page has these words.';
  dialog.querySelector('[role=status]')?.replaceChildren(query && summary);
  for (const link of dialog.querySelectorAll('a')) {
    link.addEventListener('click', () => {
      if (link.pathname !== location.pathname) return;
      dialog.close();
      // The address will not change, so nothing else would scroll.
      if (link.href === location.href) setTimeout(showFoundWord);
    });
  }
  if (openFirst && dialog.open) dialog.querySelector('a')?.click();
}
