<script lang="ts">
  import { thickBorder } from '$lib/tiles/examples/puzzles.ts';
  import type { SplitStep } from '$lib/tiles/algorithms/split.ts';
  import SplitStepper, { type SplitInput } from '../players/SplitStepper.svelte';

  let input: SplitInput = $state.raw({ picture: 'town', settings: thickBorder() });

  /** A few tiles have been set aside, but the ending is not given away. */
  function firstFrame(steps: readonly SplitStep[]): number {
    const setAside = steps.flatMap(({ label }, index) => (label === 'too-small' ? [index] : []));
    return setAside.slice(0, 3).at(-1) ?? steps.length - 1;
  }
</script>

<SplitStepper
  id="tiles-too-small"
  title="Too small to split"
  caption="A striped tile is finished: neither of its sides is as long as five borders. Make the border thinner and the splitting goes further."
  {firstFrame}
  bind:input
/>
