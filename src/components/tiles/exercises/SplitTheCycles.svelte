<script lang="ts">
  import { afterSwaps } from '$lib/tiles/algorithms/cycles.ts';
  import { splitTheCycles } from '$lib/tiles/exercises/split-the-cycles.ts';
  import StepExercise from '$components/exercise/StepExercise.svelte';
  import SwapBoard from '../game/SwapBoard.svelte';
</script>

<StepExercise definition={splitTheCycles}>
  {#snippet board({ instance, done, wrong, answer })}
    <SwapBoard
      board={instance}
      shows={afterSwaps(instance.shows, done)}
      plain
      refused={wrong}
      onswap={answer}
    />
  {/snippet}
</StepExercise>
