<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { ruleCuts } from '$lib/cutting/exercises/rule-cuts.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf, refusedMark } from '../drawing/marks.ts';
  import RulePlayer from '../players/RulePlayer.svelte';
</script>

<StepExercise definition={ruleCuts}>
  {#snippet board({ instance, done, wrong })}
    <Board segments={instance.level} cuts={[...marksOf(done), ...refusedMark(wrong)]} melts />
  {/snippet}
  {#snippet afterwards({ instance })}<RulePlayer withCode={false} {...instance} />{/snippet}
</StepExercise>
