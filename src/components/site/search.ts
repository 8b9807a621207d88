import { count } from '$lib/words.ts';
import { sitePath } from '../browser/address.ts';

interface Hit {
  url: string;
  excerpt: string;
  meta: { title: string };
}

interface Pagefind {
  debouncedSearch(query: string): Promise<{ results: { data(): Promise<Hit> }[] } | null>;
}

const MAX_HITS = 8;

function listItem({ url, excerpt, meta }: Hit): HTMLElement {
  const item = document.createElement('li');
  // The excerpt is the course's own text, which Pagefind has escaped and marked up.
  item.innerHTML = excerpt;
  item.prepend(Object.assign(document.createElement('a'), { href: url, textContent: meta.title }));
  return item;
}

export function connectSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>('#search');
  const field = dialog?.querySelector('input');
  const status = dialog?.querySelector('[role=status]');
  const hits = dialog?.querySelector('ul');
  if (!dialog || !field || !status || !hits) return;

  dialog.addEventListener('click', ({ target, offsetY }) => {
    if (target === dialog && (offsetY < 0 || offsetY > dialog.offsetHeight)) dialog.close();
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    hits.querySelector('a')?.click();
  });
  field.addEventListener('input', async () => {
    const query = field.value.trim();
    try {
      const pagefind: Pagefind = await import(/* @vite-ignore */ sitePath('/pagefind/pagefind.js'));
      const found = await pagefind.debouncedSearch(query);
      if (!found) return;
      const shown = await Promise.all(found.results.slice(0, MAX_HITS).map((hit) => hit.data()));
      if (query !== field.value.trim()) return;
      hits.replaceChildren(...shown.map(listItem));
      status.textContent = query && `${count(found.results.length, 'page')} found.`;
    } catch {
      status.textContent = 'The search index could not be loaded.';
    }
  });
}
