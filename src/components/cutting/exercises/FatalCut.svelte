<script lang="ts">
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import { fatalCut } from '$lib/cutting/exercises/fatal-cut.ts';
  import { fewestCuts } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { uncut } from '$lib/cutting/segment.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf, refusedMark } from '../drawing/marks.ts';
</script>

<StepExercise definition={fatalCut}>
  {#snippet board({ instance: { level, cuts, fatal }, done, wrong })}
    {#if done.length === 0}
      {const missed = $derived(uncut(level, cuts))}
      <Board
        segments={level}
        cuts={marksOf(cuts)}
        lookOf={(segment) => (missed.includes(segment) ? 'missed' : 'plain')}
      />
    {:else}
      <Board
        segments={level}
        cuts={[...marksOf(cuts.slice(0, fatal)), ...refusedMark(wrong)]}
        melts
      />
    {/if}
  {/snippet}
  {#snippet afterwards({ instance: { level, cuts, fatal }, done })}
    {const made = $derived([...cuts.slice(0, fatal), done[1]])}
    <Board
      segments={level}
      cuts={[...marksOf(made), ...marksOf(fewestCuts(uncut(level, made)).cuts, 'trial')]}
      melts
    />
  {/snippet}
</StepExercise>
