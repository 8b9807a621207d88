<script lang="ts">
  import { untrack } from 'svelte';
  import { LANGUAGES } from '$lib/exercise/language.ts';
  import { language } from '../../code/language.svelte.ts';
  import type { BuiltCells } from './built-cells.ts';
  import LiveCell from './LiveCell.svelte';
  import { PageCells } from './page-cells.svelte.ts';
  import { escapeMarkdown, introductionOf, type CellPlace } from './place.ts';

  let { places, built }: { places: readonly CellPlace[]; built: BuiltCells } = $props();

  const pages = untrack(() => ({
    javascript: new PageCells('javascript', built, places),
    python: new PageCells('python', built, places),
  }));
  const page = $derived(pages[language.current]);

  // Its Stop button is out of sight.
  $effect(() => {
    const others = LANGUAGES.filter((each) => each !== language.current);
    untrack(() => others.forEach((each) => pages[each].runner.stop()));
  });

  async function continueInNotebook(): Promise<void> {
    const name = document.querySelector('h1')?.textContent?.trim() ?? document.title;
    const here = location.origin + location.pathname;
    const opening = `# ${escapeMarkdown(name)}\n\nThese cells come from [the lesson](${here}). Here you can add your own.`;
    const cells = page.cells.flatMap((cell, at) => [
      { type: 'markdown', id: `Text-${at + 1}`, source: introductionOf(places[at]) } as const,
      cell,
    ]);
    const notebook = {
      ...page.notebook,
      cells: [{ type: 'markdown', id: 'Title', source: opening } as const, ...cells],
    };
    const { receiveNotebook } = await import('../hand-over.ts');
    const address = await receiveNotebook(notebook, name);
    if (parent === window) location.assign(address);
    else open(address);
  }
</script>

{#each places as place, at (place.id)}
  <div
    class="stack"
    data-live
    {@attach (live) => place.section.querySelector('[data-body]')?.replaceChildren(live)}
  >
    {#key page}
      <LiveCell
        {page}
        {at}
        title={place.title}
        example={built[language.current][at].source}
        oncontinue={continueInNotebook}
      />
    {/key}
  </div>
{/each}
