<script lang="ts">
  import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import type { SwapStep } from '$lib/tiles/algorithms/fewest-swaps.ts';
  import { showsAt } from '$lib/tiles/narrate/swaps.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import type { Picture } from '../picture/picture.svelte.ts';
  import CycleBoard from './CycleBoard.svelte';

  interface Props {
    picture: Picture;
    tiles: readonly Rect[];
    /** Both as they were before the first step. */
    shows: Shuffle;
    homes?: Shuffle;
    step: SwapStep;
    oneArrow?: boolean;
  }

  let { picture, tiles, shows, homes = shows, step, oneArrow }: Props = $props();
  const { place = -1, home = -1 } = $derived(step);
</script>

<CycleBoard
  {picture}
  {tiles}
  {oneArrow}
  shows={showsAt(step, shows)}
  homes={showsAt(step, homes)}
  focus={step.label === 'swap' ? undefined : step.place}
  marks={{ [place]: 'current', [home]: step.label === 'swap' ? 'done' : 'waiting' }}
/>
