<script lang="ts">
  import { onMount } from 'svelte';
  import Stepper from '$components/player/Stepper.svelte';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { narrateWitness } from '$lib/cutting/narrate/witness.ts';
  import { witnessSteps } from '$lib/cutting/algorithms/witness-steps.ts';
  import { witnessListing } from '$lib/cutting/programs/listings/witness.ts';
  import Board from '../drawing/Board.svelte';
  import { marksOf } from '../drawing/marks.ts';
  import { exampleLevel, lastGame, levelForm } from '../input/level-input.ts';
  import { followCuts } from '../drawing/follow/followers.ts';

  let level = $state.raw(FIRST_LEVEL);
  onMount(() => (level = lastGame()?.puzzle ?? level));
</script>

<Stepper
  id="cutting-witness"
  title="A star for every cut"
  caption="Each star has a band that goes down to the ruler. On any level, the bands never touch."
  bind:input={level}
  schema={levelSchema}
  trace={witnessSteps}
  listing={witnessListing(level)}
  follow={followCuts({ level })}
  narrate={narrateWitness}
  example={exampleLevel}
  form={levelForm}
>
  {#snippet drawing({ label, starred })}
    <Board
      segments={level}
      cuts={marksOf(starred.map(({ end }) => end))}
      {starred}
      lookOf={({ start }) =>
        label === 'done' || starred.some(({ end }) => start <= end) ? 'faint' : 'plain'}
    />
  {/snippet}
</Stepper>
