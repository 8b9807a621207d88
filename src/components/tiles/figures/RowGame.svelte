<script lang="ts">
  import { insertionSort } from '$lib/tiles/algorithms/insertion-sort.ts';
  import {
    afterNeighbourSwaps,
    gapsOutOfOrder,
    inversionsOf,
  } from '$lib/tiles/algorithms/inversions.ts';
  import { FIRST_ROW } from '$lib/tiles/examples/rows.ts';
  import { narrateInsertion } from '$lib/tiles/narrate/rows.ts';
  import { rowGame } from '$lib/tiles/row-game.ts';
  import { record } from '$lib/trace.ts';
  import Button from '$components/controls/Button.svelte';
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import InsertionBoard from '../drawing/row/InsertionBoard.svelte';
  import RowBoard from '../drawing/row/RowBoard.svelte';
  import GapButtons from '../game/GapButtons.svelte';
  import Scores from '../game/Scores.svelte';

  const id = 'tiles-row-game';
  const session = keptGame(id, rowGame, FIRST_ROW);
  const { picture, row: start } = $derived(session.puzzle);
  const row = $derived(afterNeighbourSwaps(start, session.moves));
  const won = $derived(session.status.outcome === 'won');
  const hinted = $derived(session.hinting ? gapsOutOfOrder(row).at(0) : undefined);
  let numbered = $derived(session.level === 0);
</script>

<Game
  {id}
  title="Neighbours only"
  caption="A strip can swap only with the one next to it. From level 2 the numbers are hidden, so look for lines that continue from strip to strip."
  {session}
>
  {#snippet board()}
    <Scores
      scores={[
        ['Your swaps', session.moves.length],
        ['Fewest possible', inversionsOf(start).length],
      ]}
    >
      <Button
        label="Numbers"
        icon="eye"
        aria-pressed={numbered}
        onclick={() => (numbered = !numbered)}
      />
    </Scores>
    <RowBoard
      {picture}
      {row}
      height={360}
      numbered={!won && (numbered || session.hinting)}
      seamless={won}
      marks={hinted === undefined ? {} : { [hinted]: 'current', [hinted + 1]: 'current' }}
      interactive
    >
      {#snippet over(placeAt)}
        {#if !won}<GapButtons {row} {placeAt} onswap={(gap) => session.play(gap)} />{/if}
      {/snippet}
    </RowBoard>
  {/snippet}
  {#snippet showMe(cursor)}
    <Player
      steps={record(insertionSort(start)).steps}
      bind:index={cursor.step}
      autoplay={!cursor.hasMoved}
      narrate={narrateInsertion}
    >
      {#snippet drawing(step)}<InsertionBoard {picture} {step} />{/snippet}
    </Player>
  {/snippet}
</Game>
