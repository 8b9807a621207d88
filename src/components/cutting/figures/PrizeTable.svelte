<script lang="ts">
  import Stepper from '$components/player/Stepper.svelte';
  import { prizeTable } from '$lib/cutting/algorithms/prize-table.ts';
  import { examplePrizes, PRIZE_LEVEL } from '$lib/cutting/examples/prize-levels.ts';
  import { narrateTable } from '$lib/cutting/narrate/prizes.ts';
  import { prizeLevelSchema } from '$lib/cutting/prizes.ts';
  import { prizeTableListing } from '$lib/cutting/programs/listings/prize-table.ts';
  import { followPrizes } from '../drawing/follow/prize-followers.ts';
  import TableDrawing from '../drawing/prizes/TableDrawing.svelte';
  import { prizesForm } from '../input/prizes-form.ts';

  let level = $state.raw(PRIZE_LEVEL);
</script>

<Stepper
  id="cutting-prize-table"
  title="The table"
  caption="Each row needs only two of the rows above it. The arrows point to them."
  bind:input={level}
  schema={prizeLevelSchema}
  trace={(input) => [...prizeTable(input)]}
  firstFrame={(steps) => steps.findIndex(({ row }) => row === Math.min(5, level.length))}
  listing={prizeTableListing(level)}
  follow={followPrizes(level)}
  narrate={narrateTable}
  example={(seed) => examplePrizes(seed, 8)}
  form={prizesForm}
>
  {#snippet drawing(step)}<TableDrawing {step} />{/snippet}
</Stepper>
