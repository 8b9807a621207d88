<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { whatMelts } from '$lib/cutting/exercises/what-melts.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf } from '../drawing/marks.ts';
</script>

<StepExercise definition={whatMelts}>
  {#snippet board({ instance, done })}
    <Board
      segments={instance.level}
      cuts={marksOf(instance.cuts.slice(0, done.length))}
      melts
      height={290}
    />
  {/snippet}
</StepExercise>
