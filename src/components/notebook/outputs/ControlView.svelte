<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import Range from '$components/controls/Range.svelte';
  import type { ControlOutput, Scalar } from '$lib/notebook/outputs.ts';

  interface Props {
    output: ControlOutput;
    onchoose?: (label: string, value: Scalar) => void;
  }

  let { output, onchoose }: Props = $props();

  const [MOST_BUTTONS, LONGEST_ON_BUTTONS] = [4, 32];
  const { label, value: given } = $derived(output);
  // It runs ahead of the output, which changes only once the cell has run again.
  let value = $derived(given);
  const options = $derived(
    'options' in output ? [...new Map(output.options.map((each) => [String(each), each]))] : [],
  );
  const fitsButtons = $derived(
    options.length <= MOST_BUTTONS &&
      options.map(([text]) => text).join('').length <= LONGEST_ON_BUTTONS,
  );
</script>

<!-- A slider says "change" when it is let go, so a drag runs the cell once. -->
<fieldset role="presentation" disabled={!onchoose} onchange={() => onchoose?.(label, value)}>
  {#if !('options' in output)}
    {const { min, max, step } = $derived(output)}
    <Range {label} {min} {max} {step} bind:value={() => Number(value), (to) => (value = to)} />
  {:else if fitsButtons}
    <Choice {label} bind:value options={options.map(([text, each]) => [each, text])} />
  {:else}
    <label class="inline-field">
      {label}
      <select bind:value>
        {#each options as [text, each] (text)}<option value={each}>{text}</option>{/each}
      </select>
    </label>
  {/if}
</fieldset>

<style>
  fieldset {
    display: flex;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  select {
    min-width: 0;
  }
</style>
