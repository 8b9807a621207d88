<script lang="ts">
  import { predictSwaps } from '$lib/tiles/exercises/predict-swaps.ts';
  import { swapsStartingWith } from '$lib/tiles/algorithms/fewest-swaps.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import SwapBoard from '../game/SwapBoard.svelte';
  import SwapsPlayer from '../players/SwapsPlayer.svelte';
</script>

<StepExercise definition={predictSwaps}>
  {#snippet board({ instance: { puzzle } })}<SwapBoard
      board={puzzle}
      shows={puzzle.shows}
      plain
    />{/snippet}
  {#snippet afterwards({ instance: { puzzle, swap } })}
    <SwapsPlayer {puzzle} swaps={swapsStartingWith(swap, puzzle.shows)} />
  {/snippet}
</StepExercise>
