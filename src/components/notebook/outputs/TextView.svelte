<script lang="ts">
  import { formatNumber } from '$lib/words.ts';

  let { text, isWarning = false }: { text: string; isWarning?: boolean } = $props();

  const MOST_SHOWN = 200_000;
  const [LINES_THAT_FIT, CHARACTERS_THAT_FIT] = [16, 500];
  const shown = $derived(text.slice(0, MOST_SHOWN).replace(/\n$/, ''));
  const scrolls = $derived(
    shown.length > CHARACTERS_THAT_FIT || shown.split('\n').length > LINES_THAT_FIT,
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<pre
  class={{ warning: isWarning, scrolls }}
  tabindex={scrolls ? 0 : undefined}
  translate="no">{shown}</pre>
{#if text.length > MOST_SHOWN}
  <small>{`Only the first ${formatNumber(MOST_SHOWN)} characters are shown.`}</small>
{/if}

<style>
  pre {
    margin: 0;
    font-size: 0.85rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .warning {
    padding-left: 0.6rem;
    border-left: 3px solid var(--current);
  }
  @media screen {
    .scrolls {
      max-height: 24rem;
      overflow: auto;
    }
  }
</style>
