<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { placeCuts } from '$lib/cutting/exercises/place-cuts.ts';
  import { marksOf, refusedMark } from '../drawing/marks.ts';
  import CutPicker from '../game/CutPicker.svelte';
</script>

<StepExercise definition={placeCuts}>
  {#snippet board({ instance, done, wrong, answer })}
    <CutPicker
      segments={instance}
      cuts={[...marksOf(done), ...refusedMark(wrong)]}
      melts
      height={320}
      oncut={answer}
    />
  {/snippet}
</StepExercise>
