<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { nextCut } from '$lib/cutting/exercises/next-cut.ts';
  import { uncut } from '$lib/cutting/segment.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf, refusedMark } from '../drawing/marks.ts';
  import SweepPlayer from '../players/SweepPlayer.svelte';
</script>

<StepExercise definition={nextCut}>
  {#snippet board({ instance, done, wrong })}
    {const [first] = $derived(uncut(instance, done))}
    <Board
      segments={instance}
      cuts={[
        ...marksOf(done),
        ...marksOf(first ? [first.end] : [], 'trial'),
        ...refusedMark(wrong),
      ]}
      lookOf={(segment) => (segment === first ? 'current' : 'plain')}
      melts
    />
  {/snippet}
  {#snippet afterwards({ instance })}<SweepPlayer level={instance} skipSort />{/snippet}
</StepExercise>
