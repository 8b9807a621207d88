<script lang="ts">
  import { sendHome } from '$lib/tiles/fewest-swaps.ts';
  import { narrateSolver } from '$lib/tiles/narrate-swaps.ts';
  import { homesFor } from '$lib/tiles/par.ts';
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/split.ts';
  import { record } from '$lib/trace.ts';
  import Player from '../../player/Player.svelte';
  import SolverBoard from '../drawing/SolverBoard.svelte';
  import type { Picture } from '../picture.svelte.ts';

  let { puzzle, picture }: { puzzle: Puzzle; picture: Picture } = $props();
  const tiles = $derived(splitPicture(puzzle.settings));
  const homes = $derived(homesFor(puzzle.shows, puzzle.groups));
  const steps = $derived(record(sendHome(homes)).steps.filter((step) => step.label !== 'look'));
</script>

<Player {steps} autoplay narrate={(step) => narrateSolver(step, homes)}>
  {#snippet drawing(step)}<SolverBoard
      {picture}
      {tiles}
      shows={puzzle.shows}
      {homes}
      {step}
    />{/snippet}
</Player>
