<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { cutsNow, slideCut } from '$lib/cutting/exercises/slide-cut.ts';
  import { marksOf, refusedMark } from '../drawing/marks.ts';
  import CutPicker from '../game/CutPicker.svelte';
</script>

<StepExercise definition={slideCut}>
  {#snippet board({ instance, done, wrong, answer })}
    <CutPicker
      segments={instance.level}
      cuts={[...marksOf(cutsNow(instance, done)), ...refusedMark(wrong)]}
      height={340}
      verb="Slide to"
      startAt={instance.cuts[done.length]}
      oncut={answer}
    />
  {/snippet}
</StepExercise>
