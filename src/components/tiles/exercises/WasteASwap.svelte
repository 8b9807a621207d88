<script lang="ts">
  import { afterSwaps } from '$lib/tiles/algorithms/cycles.ts';
  import { wasteASwap } from '$lib/tiles/exercises/waste-a-swap.ts';
  import { swapsStartingWith } from '$lib/tiles/algorithms/fewest-swaps.ts';
  import Button from '$components/controls/Button.svelte';
  import BreakExercise from '$components/exercise/BreakExercise.svelte';
  import SwapBoard from '../game/SwapBoard.svelte';
  import SwapsPlayer from '../players/SwapsPlayer.svelte';
</script>

<BreakExercise definition={wasteASwap}>
  {#snippet editor({ instance, build, change })}
    <SwapBoard
      board={instance}
      shows={build}
      onswap={change && ((swap) => change(afterSwaps(build, [swap])))}
    />
    {#if change}
      <div class="row">
        <Button
          label="Unshuffle"
          icon="restart"
          onclick={() => change(wasteASwap.start(instance))}
        />
        <small>Pick two tiles to swap them.</small>
      </div>
    {/if}
  {/snippet}
  {#snippet failure({ instance, build })}
    <SwapsPlayer
      puzzle={{ ...instance, shows: build }}
      swaps={swapsStartingWith(instance.swap, build)}
    />
  {/snippet}
</BreakExercise>
