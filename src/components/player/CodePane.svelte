<script lang="ts">
  import type { Listing, ListingLine } from '$lib/trace.ts';
  import Choice from '../controls/Choice.svelte';

  let { listing, label }: { listing: Listing; label: string } = $props();
  let language = $state<'pseudocode' | 'code'>('pseudocode');
  let code: readonly ListingLine[] = $state.raw([]);
  let pane: HTMLElement;

  const KEYWORD_OR_COMMENT =
    /(\/\/.*|\b(?:function|const|let|for|of|while|if|else|return|break|continue|new)\b)/;
  const lines = $derived(
    (language === 'code' ? code : listing.pseudocode).map(({ text, labels }) => ({
      labels,
      indent: text.length - text.trimStart().length,
      parts: language === 'code' ? text.trim().split(KEYWORD_OR_COMMENT) : [text.trim()],
    })),
  );
  const lit = $derived(lines.findIndex((line) => line.labels.includes(label)));

  $effect(() => {
    if (language !== 'code') return;
    listing.loadCode().then(
      (module) => (code = module.default),
      () => (code = [{ text: '// The code did not arrive. Check your connection.', labels: [] }]),
    );
  });
  $effect(() => {
    const line = pane.children[lit] as HTMLElement | undefined;
    if (!line || !lines.length) return;
    const top = line.offsetTop - pane.scrollTop;
    if (top < 0 || top + line.offsetHeight > pane.clientHeight) {
      pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
    }
  });
</script>

<div class="code-pane">
  <Choice
    label="Language"
    hideLabel
    bind:value={language}
    options={[
      ['pseudocode', 'Pseudocode'],
      ['code', 'TypeScript'],
    ]}
  />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol class={language} bind:this={pane} tabindex="0" aria-label="The algorithm">
    {#each lines as { indent, parts }, index (index)}
      <li aria-current={index === lit ? 'step' : undefined} style:--indent={indent}>
        {#each parts as part, position (position)}
          {#if position % 2 === 0}{part}{:else if part.startsWith('//')}<i>{part}</i>{:else}<b>
              {part}
            </b>{/if}
        {/each}
      </li>
    {/each}
  </ol>
</div>
