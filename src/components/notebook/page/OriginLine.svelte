<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES } from '$lib/exercise/language.ts';
  import Choice from '../../controls/Choice.svelte';
  import { notebookPath } from '../address.ts';
  import type { Notebooks } from '../storage/notebooks.svelte.ts';
  import type { Opener } from './opener.svelte.ts';

  let { notebooks, opener }: { notebooks: Notebooks; opener: Opener } = $props();
  const { origin, isDraft } = $derived(notebooks);
  const { example } = $derived(opener);
  const language = $derived(notebooks.history.current.language);
  const copyId = $derived(isDraft && origin ? opener.savedFrom(origin) : undefined);
</script>

<div class="origin no-print">
  <p>
    {#if example && !isDraft}
      This is your copy. <a href={notebookPath('example', example.name)}>Open the original</a>
    {:else if example && copyId}
      This is the original.
      <button type="button" class="text-button" onclick={() => opener.open(copyId)}>
        Open your copy
      </button>
    {:else if example}
      Change anything, and it becomes your copy.
    {:else if origin?.from === 'link'}
      From a link. Nothing runs until you press Run.
    {:else if origin?.from === 'file'}
      From a file. Nothing runs until you press Run.
    {:else if !notebooks.trouble && !notebooks.isRefused}
      Saved in this browser as you type.
    {/if}
  </p>
  {#if opener.canSwitchLanguage}
    <Choice
      label="Language"
      hideLabel
      bind:value={() => language, (to) => opener.switchLanguage(to)}
      options={LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]] as const)}
    />
  {:else}
    <b>{LANGUAGE_NAMES[language]}</b>
  {/if}
</div>

<style>
  .origin {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
    line-height: 1.2;
  }
  p {
    flex: 1;
    margin: 0;
  }
  a {
    font-weight: 600;
    white-space: nowrap;
  }
  b {
    padding: 0.3rem 0.65rem;
    border-radius: 1rem;
    background: var(--well);
    font-weight: 600;
  }
</style>
