<script lang="ts">
  import { onMount } from 'svelte';
  import { firstPuzzle } from '$lib/tiles/examples/puzzles.ts';
  import { LEVEL_TILES, tilesGame } from '$lib/tiles/game.ts';
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import { recallGame } from '$components/game/saved-game.ts';
  import SplitStepper, { type SplitInput } from '../players/SplitStepper.svelte';

  const unshuffled = ({ picture, settings }: Puzzle): SplitInput => ({ picture, settings });
  let input = $state.raw(unshuffled(firstPuzzle()));

  onMount(() => {
    const played = recallGame('tiles-game', tilesGame)?.puzzle;
    if (played && played.settings.tiles <= Math.max(...LEVEL_TILES)) input = unshuffled(played);
  });
</script>

<SplitStepper
  id="tiles-split"
  title="How your board was cut"
  caption="The last cut comes next, somewhere between the two striped margins. Restart to watch from the first. Each cut turns one tile into two, and gives its node in the tree two children."
  firstFrame={(steps) => steps.findLastIndex((step) => step.label === 'band')}
  bind:input
/>
