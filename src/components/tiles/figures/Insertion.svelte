<script lang="ts">
  import { insertionSort } from '$lib/tiles/algorithms/insertion-sort.ts';
  import { inversionsOf } from '$lib/tiles/algorithms/inversions.ts';
  import { FIRST_ROW, randomRow, rowPuzzleSchema } from '$lib/tiles/examples/rows.ts';
  import { narrateInsertion } from '$lib/tiles/narrate/rows.ts';
  import { insertionSortListing } from '$lib/tiles/programs/listings/insertion-sort.ts';
  import { record } from '$lib/trace.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import { followRow } from '../drawing/follow/row-follower.ts';
  import InsertionBoard from '../drawing/row/InsertionBoard.svelte';
  import { rowForm } from '../input/row-form.ts';

  let input = $state.raw(FIRST_ROW);
</script>

<Stepper
  id="tiles-insertion"
  title="Insertion sort"
  caption="The faded strips have not had their turn. Each swap removes one crossing, so the swaps made and the inversions left always have the same sum."
  bind:input
  schema={rowPuzzleSchema}
  trace={({ row }) => record(insertionSort(row)).steps}
  firstFrame={(steps) => steps.findIndex(({ label }) => label === 'swap') - 1}
  listing={insertionSortListing(input.row)}
  follow={followRow(input)}
  narrate={narrateInsertion}
  variables={({ row, swaps }) => ({ swaps, 'inversions left': inversionsOf(row).length })}
  isKeyMoment={({ label }) => label === 'take'}
  example={randomRow}
  form={rowForm}
>
  {#snippet drawing(step)}<InsertionBoard picture={input.picture} {step} strings />{/snippet}
</Stepper>
