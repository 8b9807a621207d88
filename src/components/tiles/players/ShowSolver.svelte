<script lang="ts">
  import { sendHome } from '$lib/tiles/algorithms/fewest-swaps.ts';
  import { narrateSendingHome, narrateSolver } from '$lib/tiles/narrate/swaps.ts';
  import { homesFor } from '$lib/tiles/algorithms/par.ts';
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import { record } from '$lib/trace.ts';
  import type { Cursor } from '$components/player/cursor.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import SolverBoard from '../drawing/cycles/SolverBoard.svelte';
  import type { Picture } from '../drawing/picture/picture.svelte.ts';

  interface Props {
    puzzle: Puzzle;
    picture: Picture;
    /** One piece at a time, with no word or drawing of cycles. */
    oneArrow?: boolean;
    cursor: Cursor;
  }

  let { puzzle, picture, oneArrow = false, cursor }: Props = $props();
  const narrate = $derived(oneArrow ? narrateSendingHome : narrateSolver);
  const tiles = $derived(splitPicture(puzzle.settings));
  const homes = $derived(homesFor(puzzle.shows, puzzle.groups));
  const steps = $derived(record(sendHome(homes)).steps.filter((step) => step.label !== 'look'));
</script>

<Player
  {steps}
  bind:index={cursor.step}
  autoplay={!cursor.hasMoved}
  narrate={(step) => narrate(step, homes)}
>
  {#snippet drawing(step)}<SolverBoard
      {picture}
      {tiles}
      shows={puzzle.shows}
      {homes}
      {step}
      {oneArrow}
    />{/snippet}
</Player>
