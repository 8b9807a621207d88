<script lang="ts">
  import { onMount } from 'svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { few } from '$lib/cutting/narrate/phrases.ts';
  import { narrateSweep } from '$lib/cutting/narrate/sweep.ts';
  import { sortThenSweepListing } from '$lib/cutting/programs/listings/sort-then-sweep.ts';
  import { sortThenSweep } from '$lib/cutting/algorithms/sort-then-sweep.ts';
  import { record } from '$lib/trace.ts';
  import { exampleLevel, lastGame, levelForm } from '../input/level-input.ts';
  import SweepDrawing from '../drawing/SweepDrawing.svelte';
  import { followCuts } from '../drawing/follow/followers.ts';

  let level = $state.raw(FIRST_LEVEL);
  onMount(() => (level = lastGame()?.puzzle ?? level));
</script>

<Stepper
  id="cutting-sweep"
  title="Sort by start, then sweep"
  caption="Above, the order in which the segments came. Below, the sorted list. A dashed cut is still being placed, and it only ever moves left."
  bind:input={level}
  schema={levelSchema}
  trace={(input) => record(sortThenSweep(input)).steps}
  firstFrame={(steps) =>
    Math.min(
      4,
      steps.findLastIndex(({ label }) => label === 'insert'),
    )}
  listing={sortThenSweepListing(level)}
  follow={followCuts({ level })}
  narrate={narrateSweep}
  variables={({ cut, cuts, comparisons }) => ({
    cut: cut ?? '–',
    cuts: few(cuts) || 'none yet',
    comparisons,
  })}
  isKeyMoment={({ label }) => label === 'move-left' || label === 'record'}
  example={exampleLevel}
  form={levelForm}
>
  {#snippet drawing(step)}<SweepDrawing {level} {step} />{/snippet}
</Stepper>
