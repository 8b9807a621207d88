<script lang="ts">
  import type { Language } from '$lib/exercise/program.ts';
  import { highlight } from '$lib/highlight.ts';

  let { text, language }: { text: string; language: Language } = $props();
  const [tokens] = $derived(highlight(text, language));
</script>

<!-- prettier-ignore -->
<span class="line-text" translate="no">{#each tokens as { text, kind }, at (at)}<span class={kind}>{text}</span>{/each}</span>

<style>
  .line-text {
    display: block;
    min-width: 0;
    padding-left: 2ch;
    font: var(--code-size, 0.84rem) / 1.4 var(--font-code);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    text-align: left;
    text-indent: -2ch;
  }
  .keyword {
    color: var(--waiting);
    font-weight: 600;
  }
  .literal {
    color: var(--current);
  }
  .comment {
    color: var(--ink-soft);
  }
</style>
