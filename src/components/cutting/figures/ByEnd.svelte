<script lang="ts">
  import { onMount } from 'svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { narrateByEnd } from '$lib/cutting/narrate/by-end.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { sweepByEndListing } from '$lib/cutting/programs/listings/sweep-by-end.ts';
  import { sweepByEnd } from '$lib/cutting/algorithms/sweep-by-end.ts';
  import { record } from '$lib/trace.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf } from '../drawing/marks.ts';
  import { exampleLevel, lastGame, levelForm } from '../input/level-input.ts';
  import { followCuts } from '../drawing/follow/followers.ts';

  let level = $state.raw(FIRST_LEVEL);
  onMount(() => (level = lastGame()?.puzzle ?? level));
</script>

<Stepper
  id="cutting-by-end"
  title="Sort by end, then sweep"
  caption="The ends make a staircase. Each segment is looked at once, and compared only with the last cut."
  bind:input={level}
  schema={levelSchema}
  trace={(input) => record(sweepByEnd(input)).steps}
  firstFrame={() => 1}
  listing={sweepByEndListing(level)}
  follow={followCuts({ level })}
  narrate={narrateByEnd}
  variables={({ cuts }) => ({ 'last cut': cuts.at(-1) ?? '–', cuts: few(cuts) || 'none yet' })}
  example={exampleLevel}
  form={levelForm}
>
  {#snippet drawing({ order, segment, cuts })}
    <Board
      segments={level}
      cuts={marksOf(cuts)}
      rowOf={(each) => order.indexOf(each)}
      lookOf={(each) => (each === segment ? 'current' : 'plain')}
    />
  {/snippet}
</Stepper>
