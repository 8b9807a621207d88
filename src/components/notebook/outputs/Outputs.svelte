<script lang="ts">
  import type { Snippet } from 'svelte';
  import { outputText } from '$lib/notebook/output-text.ts';
  import type { Output, Scalar, StoredOutput } from '$lib/notebook/outputs.ts';
  import ChartView from './ChartView.svelte';
  import ControlView from './ControlView.svelte';
  import DrawnView from './DrawnView.svelte';
  import ErrorView from './ErrorView.svelte';
  import Guard from './Guard.svelte';
  import RuleTestView from './RuleTestView.svelte';
  import StepsView from './StepsView.svelte';
  import TableView from './TableView.svelte';
  import TextView from './TextView.svelte';
  import ValueView from './ValueView.svelte';
  import type { Views } from './views.ts';

  interface Props {
    outputs: readonly Output[];
    /** Without it, sliders and choices are disabled. */
    onchoose?: (label: string, value: Scalar) => void;
    /** Shows an output that another program wrote. Without it, only its text is shown. */
    stored?: Snippet<[StoredOutput]>;
    /** From `loadViews`, on the server. */
    views?: Views;
  }

  let { outputs, onchoose, stored, views }: Props = $props();
</script>

{#if outputs.length > 0}
  <div class="outputs stack">
    {#each outputs as output, index (index)}
      <div data-output={output.type}>
        <Guard {output}>
          {#if output.type === 'printed'}
            <TextView text={output.text} isWarning={output.stream === 'stderr'} />
          {:else if output.type === 'value'}
            <ValueView value={output.value} />
          {:else if output.type === 'error'}
            <ErrorView {output} />
          {:else if output.type === 'note'}
            <small>{output.text}</small>
          {:else if output.type === 'table'}
            <TableView {output} />
          {:else if output.type === 'chart'}
            <ChartView {output} {views} />
          {:else if output.type === 'drawing'}
            <DrawnView {output} {views} />
          {:else if output.type === 'rule-test'}
            <RuleTestView {output} {views} />
          {:else if output.type === 'steps'}
            <StepsView {output} />
          {:else if output.type === 'control'}
            <ControlView {output} {onchoose} />
          {:else if stored}
            {@render stored(output)}
          {:else}
            <TextView text={outputText(output)} />
          {/if}
        </Guard>
      </div>
    {/each}
  </div>
{/if}

<style>
  .outputs {
    container: panel / inline-size;
    font: 1rem/1.45 var(--font-ui);
    print-color-adjust: exact;
  }
  [data-output]:not([data-output='printed'], [data-output='table'], [data-output='value']) {
    break-inside: avoid;
  }
</style>
