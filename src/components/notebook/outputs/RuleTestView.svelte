<script lang="ts">
  import Icon from '$components/controls/Icon.svelte';
  import { ruleVerdict } from '$lib/notebook/output-text.ts';
  import type { RuleTestOutput, ShownAnswer } from '$lib/notebook/outputs.ts';
  import DrawnView from './DrawnView.svelte';
  import TextView from './TextView.svelte';
  import type { Views } from './views.ts';

  let { output, views }: { output: RuleTestOutput; views?: Views } = $props();
  const { failure } = $derived(output);
</script>

{#snippet side(title: string, { text, drawing }: ShownAnswer)}
  <div class="side">
    <p><b>{title}</b> <code translate="no">{text}</code></p>
    <div><DrawnView output={drawing} {views} /></div>
  </div>
{/snippet}

<div class="stack">
  <p class="message" data-tone={failure ? 'wrong' : 'right'}>
    <Icon name={failure ? 'close' : 'check'} /><span>{ruleVerdict(output)}</span>
  </p>
  {#if failure}
    <div class="sides">
      {@render side('Your answer', failure.answer)}
      {@render side('A right answer', failure.rightAnswer)}
    </div>
    <details>
      <summary>The smallest input found</summary>
      <TextView text={failure.input.join('\n')} />
    </details>
  {/if}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.8rem 1.2rem;
  }
  .side {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
  }
  .side p {
    margin: 0 0 0.4rem;
    overflow-wrap: anywhere;
  }
  b {
    margin-right: 0.3rem;
  }
  summary {
    padding-block: 0.2rem;
    color: var(--ink-soft);
    font-size: 0.85rem;
    cursor: pointer;
  }
</style>
