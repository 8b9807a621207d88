<script lang="ts">
  import Choice from '$components/controls/Choice.svelte';
  import RuleSelect from '../input/RuleSelect.svelte';
  import type { CuttingSandbox } from './sandbox.svelte.ts';

  let { sandbox }: { sandbox: CuttingSandbox } = $props();
</script>

<div class="settings">
  <RuleSelect bind:rule={() => sandbox.workings.rule, (rule) => sandbox.change({ rule })} />
  <Choice
    label="Ends"
    bind:value={() => sandbox.workings.ends, (ends) => sandbox.change({ ends })}
    options={[
      ['inclusive', 'Inclusive'],
      ['exclusive', 'Exclusive'],
    ]}
  />
  <label class="inline-field">
    <input type="checkbox" bind:checked={sandbox.showsStars} />Star a witness
  </label>
  <label class="inline-field">
    <input type="checkbox" bind:checked={sandbox.isStepping} />Step by step
  </label>
</div>
