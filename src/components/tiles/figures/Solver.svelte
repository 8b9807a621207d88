<script lang="ts">
  import { cyclesOf } from '$lib/tiles/algorithms/cycles.ts';
  import { cyclesPuzzle } from '$lib/tiles/examples/puzzles.ts';
  import { fewestSwapsListing } from '$lib/tiles/programs/listings/fewest-swaps.ts';
  import { sendHome, type SwapStep } from '$lib/tiles/algorithms/fewest-swaps.ts';
  import { letter } from '$lib/tiles/narrate/names.ts';
  import { narrateSolver, showsAt } from '$lib/tiles/narrate/swaps.ts';
  import { puzzleSchema, type Puzzle } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { record } from '$lib/trace.ts';
  import Stepper from '$components/player/Stepper.svelte';
  import SolverBoard from '../drawing/cycles/SolverBoard.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import { anotherShuffle, checkSmallPuzzle, shuffleForm } from '../input/shuffle-input.ts';
  import { followSwaps } from '../drawing/follow/followers.ts';

  let input = $state.raw(cyclesPuzzle());
  const tiles = $derived(splitPicture(input.settings));

  function trace(puzzle: Puzzle): readonly SwapStep[] {
    checkSmallPuzzle(puzzle);
    return record(sendHome(puzzle.shows)).steps;
  }
</script>

<Stepper
  id="tiles-solver"
  title="Send each piece home"
  caption="The solver never counts cycles. It only follows one arrow at a time, and each swap takes one tile out of its cycle."
  bind:input
  schema={puzzleSchema}
  {trace}
  listing={fewestSwapsListing(input.shows)}
  follow={followSwaps({ shows: input.shows, picture: builtIn(input.picture), tiles })}
  narrate={(step) => narrateSolver(step, input.shows)}
  variables={(step) => ({
    pieces: showsAt(step, input.shows).map(letter).join(' '),
    cycles: cyclesOf(showsAt(step, input.shows)).length,
    swaps: step.made,
  })}
  isKeyMoment={(step) => step.label === 'swap'}
  example={anotherShuffle}
  form={shuffleForm(() => input)}
>
  {#snippet drawing(step)}
    <SolverBoard picture={builtIn(input.picture)} {tiles} shows={input.shows} {step} />
  {/snippet}
</Stepper>
