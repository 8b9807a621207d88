<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { tableOf } from '$lib/cutting/algorithms/prize-table.ts';
  import { fillTheTable, FIRST_EMPTY } from '$lib/cutting/exercises/fill-the-table.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
</script>

<StepExercise definition={fillTheTable}>
  {#snippet board({ instance, done })}
    {const row = $derived(FIRST_EMPTY + done.length)}
    <PrizeBoard
      level={instance}
      {row}
      columns={[{ title: 'best', totals: tableOf(instance).slice(0, row) }]}
      lookOf={(_, at) => (at === row - 1 ? 'current' : 'plain')}
      height={86 + 28 * instance.length}
    />
  {/snippet}
</StepExercise>
