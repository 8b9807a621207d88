<script lang="ts">
  import type { Shuffle, Swap } from '$lib/tiles/algorithms/cycles.ts';
  import type { Puzzle } from '$lib/tiles/puzzle.ts';
  import { splitPicture } from '$lib/tiles/algorithms/split.ts';
  import CycleBoard from '../drawing/cycles/CycleBoard.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';
  import { PairPicker } from './pair-picker.svelte.ts';

  interface Props {
    board: Pick<Puzzle, 'picture' | 'settings'>;
    shows: Shuffle;
    plain?: boolean;
    /** A swap that was just refused. */
    refused?: Swap;
    onswap?: (swap: Swap) => void;
  }

  let { board, shows, plain = false, refused, onswap }: Props = $props();
  const settings = $derived(board.settings);
  const tiles = $derived(splitPicture(settings));
  const picker = new PairPicker(() => shows.join());
</script>

<CycleBoard
  picture={builtIn(board.picture)}
  {tiles}
  {shows}
  {plain}
  marks={refused && picker.first === undefined
    ? { [refused[0]]: 'rejected', [refused[1]]: 'rejected' }
    : picker.marks}
  onpick={onswap && ((place) => picker.pick(place, onswap))}
/>
