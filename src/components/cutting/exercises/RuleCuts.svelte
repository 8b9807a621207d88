<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { ruleCuts } from '$lib/cutting/exercises/rule-cuts.ts';
  import Board from '../board/Board.svelte';
  import { marksOf, refusedMark } from '../board/marks.ts';
  import RulePlayer from '../RulePlayer.svelte';
</script>

<StepExercise definition={ruleCuts}>
  {#snippet board({ instance, done, wrong })}
    <Board segments={instance.level} cuts={[...marksOf(done), ...refusedMark(wrong)]} melts />
  {/snippet}
  {#snippet afterwards({ instance })}<RulePlayer {...instance} />{/snippet}
</StepExercise>
