<script lang="ts">
  import Remark from '$components/figure/Remark.svelte';
  import { equalUpToSwaps } from '$lib/layering/algorithms/fast/heights.ts';
  import { FULL, tableOf } from '$lib/layering/deck.ts';
  import type { ProposedForm } from '$lib/layering/exercises/shared/proposed-forms.ts';
  import type { Pair } from '$lib/layering/schemas.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import TwoStacks from './TwoStacks.svelte';

  let { form, patterns }: { form: ProposedForm; patterns: Sequence } = $props();
  let stacks: Pair['stacks'] = $state.raw([[], []]);
  const sentence = $derived.by(() => {
    if (stacks.some(({ length }) => length === 0)) return 'Add some patterns to A, and some to B.';
    const made = equalUpToSwaps(...stacks, tableOf(FULL)) ? 'the same stack' : 'different stacks';
    return `They make ${made}. A gets the form “${form.of(stacks[0])}”, and B gets “${form.of(stacks[1])}”.`;
  });
</script>

<details>
  <summary>Try the rule on two sequences</summary>
  <TwoStacks {stacks} {patterns} maxLength={6} onchange={(next) => (stacks = next)} />
  <Remark text={sentence} />
</details>
