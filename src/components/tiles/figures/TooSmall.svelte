<script lang="ts">
  import { thickBorder } from '$lib/tiles/examples.ts';
  import SplitStepper, { type SplitInput } from '../SplitStepper.svelte';

  let input: SplitInput = $state.raw({ picture: 'town', settings: thickBorder() });
</script>

<SplitStepper
  id="tiles-too-small"
  title="Too small to split"
  caption="A hatched tile is finished: neither of its sides is as long as five borders. Make the border thinner and the splitting goes further."
  opensOn="too-small"
  bind:input
/>
