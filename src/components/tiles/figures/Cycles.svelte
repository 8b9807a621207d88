<script lang="ts">
  import * as v from 'valibot';
  import { checked, listOf } from '$lib/schema.ts';
  import { afterSwaps, swapsNeeded, type Swap } from '$lib/tiles/algorithms/cycles.ts';
  import { cyclesPuzzle } from '$lib/tiles/examples/puzzles.ts';
  import { narrateSwap, sumText } from '$lib/tiles/narrate/swaps.ts';
  import { checkSwaps, puzzleSchema, swapSchema, type Puzzle } from '$lib/tiles/puzzle.ts';
  import { count } from '$lib/words.ts';
  import Button from '$components/controls/Button.svelte';
  import Figure from '$components/figure/Figure.svelte';
  import type { Linkable } from '$components/figure/link.ts';
  import InputSettings from '$components/figure/InputSettings.svelte';
  import Pin from '$components/figure/Pin.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import SwapBoard from '../game/SwapBoard.svelte';
  import { anotherShuffle, checkSmallPuzzle, shuffleForm } from '../input/shuffle-input.ts';

  let puzzle = $state.raw(cyclesPuzzle());
  let swaps: readonly Swap[] = $state.raw([]);
  const shows = $derived(afterSwaps(puzzle.shows, swaps));

  const sentence = $derived.by(() => {
    const last = swaps.at(-1);
    if (!last) return 'Pick two tiles on the board to swap their pieces, and watch the cycles.';
    if (swapsNeeded(shows) === 0)
      return `Solved in ${count(swaps.length, 'swap')}. Now ${sumText(shows)} to go.`;
    return `${narrateSwap(afterSwaps(shows, [last]), last)} Now ${sumText(shows)} to go.`;
  });

  function use(next: Puzzle, made: readonly Swap[] = []): void {
    checkSmallPuzzle(next);
    checkSwaps(next, made);
    [puzzle, swaps] = [next, made];
  }

  const link: Linkable = {
    save: () => ({ puzzle, swaps }),
    restore(state) {
      const linked = checked(
        v.object({ puzzle: puzzleSchema, swaps: listOf(swapSchema, 2000) }),
        state,
        'This link',
      );
      use(linked.puzzle, linked.swaps);
    },
  };
</script>

<Figure
  id="tiles-cycles"
  title="Follow the arrows"
  caption="Each arrow leads from a piece to the tile where it belongs. The same arrows are drawn again without the picture, one cycle at a time. Swap two tiles of one cycle, then two tiles of different cycles."
  {link}
>
  <Pin>
    <SwapBoard board={puzzle} {shows} onswap={(swap) => (swaps = [...swaps, swap])} />
    <Remark long text={sentence} />
  </Pin>
  <InputSettings
    input={puzzle}
    example={anotherShuffle}
    form={shuffleForm(() => puzzle)}
    onchange={use}
  >
    <Button
      label="Undo"
      icon="undo"
      disabled={swaps.length === 0}
      onclick={() => (swaps = swaps.slice(0, -1))}
    />
  </InputSettings>
</Figure>
