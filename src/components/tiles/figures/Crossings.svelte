<script lang="ts">
  import { afterNeighbourSwaps, type Row } from '$lib/tiles/algorithms/inversions.ts';
  import { FIRST_ROW, randomRow, rowPuzzleSchema } from '$lib/tiles/examples/rows.ts';
  import { narrateCrossings } from '$lib/tiles/narrate/rows.ts';
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import RowBoard from '../drawing/row/RowBoard.svelte';
  import GapButtons from '../game/GapButtons.svelte';
  import { rowForm } from '../input/row-form.ts';

  let input = $state.raw(FIRST_ROW);
  let latest: { row: Row; gap: number } | undefined = $state.raw();
  const { picture, row } = $derived(input);
  const gap = $derived(latest?.row === row ? latest.gap : undefined);

  function swap(at: number): void {
    latest = { row: afterNeighbourSwaps(row, [at]), gap: at };
    input = { picture, row: latest.row };
  }
</script>

<InputFigure
  id="tiles-crossings"
  title="Untangle the strings"
  caption="A string leads from each strip down to the place where it belongs. Each dot is a crossing. Try to find a swap that removes two."
  bind:input
  schema={rowPuzzleSchema}
  example={randomRow}
  form={rowForm}
>
  <RowBoard
    {picture}
    {row}
    height={150}
    strings
    marks={gap === undefined ? {} : { [gap]: 'current', [gap + 1]: 'current' }}
    interactive
  >
    {#snippet over(placeAt)}<GapButtons {row} {placeAt} onswap={swap} />{/snippet}
  </RowBoard>
  <Remark text={narrateCrossings(row, gap)} />
</InputFigure>
