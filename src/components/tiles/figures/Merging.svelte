<script lang="ts">
  import { mergeSort, type MergeStep } from '$lib/tiles/algorithms/merge-sort.ts';
  import { FIRST_ROW, randomRow, rowPuzzleSchema } from '$lib/tiles/examples/rows.ts';
  import { narrateMerge } from '$lib/tiles/narrate/rows.ts';
  import { mergeSortListing } from '$lib/tiles/programs/listings/merge-sort.ts';
  import { record } from '$lib/trace.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import { followRow } from '../drawing/follow/row-follower.ts';
  import MergeBoard from '../drawing/row/MergeBoard.svelte';
  import { rowForm } from '../input/row-form.ts';

  let input = $state.raw(FIRST_ROW);
  const isLastMerge = ({ label, open }: MergeStep): boolean =>
    label === 'right' && open.length === 1;
</script>

<Stepper
  id="tiles-merging"
  title="Merge sort"
  caption="A strip from the right half passes all the dashed strips at once. The bars at the top are the call stack. Go back to step 1 to watch from the first split."
  bind:input
  schema={rowPuzzleSchema}
  trace={({ row }) => record(mergeSort(row)).steps}
  firstFrame={(steps) => (input === FIRST_ROW ? steps.findIndex(isLastMerge) : 0)}
  listing={mergeSortListing(input.row)}
  follow={followRow(input)}
  narrate={narrateMerge}
  variables={({ comparisons, inversions }) => ({ comparisons, inversions })}
  isKeyMoment={({ label }) => label === 'merge'}
  example={randomRow}
  form={rowForm}
>
  {#snippet drawing(step)}<MergeBoard picture={input.picture} {step} />{/snippet}
</Stepper>
