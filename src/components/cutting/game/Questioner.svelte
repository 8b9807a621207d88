<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { boundsAfter } from '$lib/cutting/algorithms/binary-search.ts';
  import Ladder from '../drawing/search/Ladder.svelte';
  import CutField from '../input/CutField.svelte';

  interface Props extends Omit<ComponentProps<typeof Ladder>, 'aim' | 'onaim'> {
    onask?: (cut: number) => void;
  }

  let { onask, ...ladder }: Props = $props();
  let typed: number | null = $state(null);
  const { low, high } = $derived(boundsAfter(ladder.start, ladder.answers));
  const aim = $derived.by(() => {
    const isOpen = typed !== null && Number.isInteger(typed) && typed > low && typed < high;
    return onask && isOpen ? Number(typed) : undefined;
  });
</script>

<Ladder {...ladder} {aim} onaim={onask && ((cut) => (typed = cut))} />
<CutField
  label="Could it be won after cut"
  action="Ask"
  min={low + 1}
  max={high - 1}
  bind:value={typed}
  onsubmit={onask}
/>
