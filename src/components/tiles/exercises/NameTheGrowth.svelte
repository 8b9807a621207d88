<script lang="ts">
  import { MEASURED_SIZES, nameTheGrowth } from '$lib/tiles/exercises/name-the-growth.ts';
  import { formatNumber } from '$lib/words.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import ProgramCards from '../drawing/ProgramCards.svelte';
</script>

<StepExercise definition={nameTheGrowth}>
  {#snippet board({ instance: { measured, program }, done, answer })}
    <ProgramCards
      programs={[{ name: 'Program B', lines: program.lines }]}
      asked={answer && done.length - 1}
    >
      <table>
        <caption>Program A</caption>
        <thead><tr><th scope="col">n</th><th scope="col">Steps</th></tr></thead>
        <tbody>
          {#each MEASURED_SIZES as size, line (size)}
            <tr><td>{size}</td><td>{formatNumber(measured.steps[line])}</td></tr>
          {/each}
        </tbody>
      </table>
    </ProgramCards>
  {/snippet}
</StepExercise>

<style>
  table {
    width: calc(100% - 1.1rem);
    margin: 0 0.55rem;
    font-variant-numeric: tabular-nums;
  }
  caption {
    font-weight: 700;
    text-align: left;
  }
  th,
  td {
    padding: 0.1rem 0.4rem;
    text-align: right;
  }
</style>
