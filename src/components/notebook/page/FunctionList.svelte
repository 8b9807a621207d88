<script lang="ts">
  import { nameIn } from '$lib/exercise/language.ts';
  import type { Language } from '$lib/exercise/program.ts';
  import { FUNCTION_HELP } from '$lib/notebook/course/help.ts';
  import { parametersIn } from '$lib/notebook/page/names.ts';
  import Button from '../../controls/Button.svelte';

  interface Props {
    language: Language;
    /** The title of each chapter, by its id, in order. */
    chapters: Readonly<Record<string, string>>;
    oninsert: (code: string) => void;
  }

  let { language, chapters, oninsert }: Props = $props();
  let wanted = $state('');

  const plain = (text: string): string => text.toLowerCase().replaceAll('_', '').trim();
  const found = $derived(
    FUNCTION_HELP.filter(({ name, summary }) =>
      plain(`${name} ${summary}`).includes(plain(wanted)),
    ),
  );
  const groups = $derived(
    Object.entries({ notebook: 'Showing things, and data', ...chapters })
      .map(([id, title]) => ({ title, entries: found.filter(({ group }) => group === id) }))
      .filter(({ entries }) => entries.length > 0),
  );
</script>

<input
  type="search"
  aria-label="Find a function"
  placeholder="Find a function"
  bind:value={wanted}
/>
{#each groups as { title, entries } (title)}
  <p class="eyebrow">{title}</p>
  {#each entries as help (help.name)}
    {const name = $derived(nameIn(language, help.name))}
    <div class="entry">
      <div>
        <code translate="no"><b>{name}</b>({parametersIn(language, help)})</code>
        <p>{help.summary}</p>
      </div>
      <Button
        label="Example"
        aria-label="Add an example of {name}"
        icon="plus"
        iconOnly="narrow"
        look="quiet"
        onclick={() => oninsert(help.example[language])}
      />
    </div>
  {/each}
{:else}
  <p role="status">No function has those words.</p>
{/each}

<style>
  input {
    width: 100%;
  }
  .eyebrow {
    margin: 1.3rem 0 0.2rem;
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.5rem 0;
  }
  .entry + .entry {
    border-top: 1px solid var(--line);
  }
  .entry > div {
    flex: 1;
    min-width: 0;
  }
  .entry p {
    margin: 0.1rem 0 0;
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
</style>
