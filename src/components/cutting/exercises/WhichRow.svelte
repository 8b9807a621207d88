<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { HUNG, rowsSoFar, whichRow } from '$lib/cutting/exercises/which-row.ts';
  import { rowsUsed } from '$lib/cutting/rows.ts';
  import RowsBoard from '../drawing/rows/RowsBoard.svelte';
</script>

<StepExercise definition={whichRow}>
  {#snippet board({ instance, done })}
    {const rows = $derived(rowsSoFar(instance, done))}
    <RowsBoard
      level={instance}
      {rows}
      room={Math.max(5, rowsUsed(rows))}
      waiting={[...instance.keys()].slice(HUNG)}
      current={rows.length}
      height={134 + 22 * Math.max(8, instance.length)}
    />
  {/snippet}
</StepExercise>
