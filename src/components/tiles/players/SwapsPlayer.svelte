<script lang="ts">
  import { afterSwaps, inOrder, type Swap } from '$lib/tiles/algorithms/cycles.ts';
  import { narrateSwap, sumText } from '$lib/tiles/narrate/swaps.ts';
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import Player from '$components/player/Player.svelte';
  import CycleBoard from '../drawing/cycles/CycleBoard.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  let { puzzle, swaps }: { puzzle: Puzzle; swaps: readonly Swap[] } = $props();
  const tiles = $derived(splitPicture(puzzle.settings));
  const showsAfter = (made: number): number[] => afterSwaps(puzzle.shows, swaps.slice(0, made));
</script>

<Player
  steps={inOrder(swaps.length + 1).map((made) => ({ label: 'swap', made }))}
  autoplay
  narrate={({ made }) =>
    made === 0
      ? `At the start, ${sumText(puzzle.shows)}.`
      : `Swap ${made}. ${narrateSwap(showsAfter(made - 1), swaps[made - 1])}`}
>
  {#snippet drawing({ made })}
    {const [a, b] = $derived(swaps[made - 1] ?? [-1, -1])}
    <CycleBoard
      picture={builtIn(puzzle.picture)}
      {tiles}
      shows={showsAfter(made)}
      marks={{ [a]: 'current', [b]: 'current' }}
    />
  {/snippet}
</Player>
