<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { tableOf } from '$lib/cutting/algorithms/prize-table.ts';
  import { wayBack } from '$lib/cutting/exercises/way-back.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
</script>

<StepExercise definition={wayBack}>
  {#snippet board({ instance, done, wrong, answer })}
    <PrizeBoard
      level={instance}
      kept={done.map((index) => instance[index])}
      columns={[{ title: 'best', totals: tableOf(instance) }]}
      lookOf={(_, at) => (at === wrong ? 'missed' : 'plain')}
      height={88 + 26 * instance.length}
      onpick={answer && ((index) => done.includes(index) || answer(index))}
    />
  {/snippet}
</StepExercise>
