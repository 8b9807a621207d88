<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { prizeTable } from '$lib/cutting/algorithms/prize-table.ts';
  import { PRIZE_LEVEL } from '$lib/cutting/examples/prize-levels.ts';
  import { narrateTable } from '$lib/cutting/narrate/prizes.ts';
  import { hintedIn, keptAfter, prizesGame } from '$lib/cutting/prizes-game.ts';
  import { touch } from '$lib/cutting/segment.ts';
  import { heightFor } from '../drawing/layout.ts';
  import PrizeBoard from '../drawing/prizes/PrizeBoard.svelte';
  import TableDrawing from '../drawing/prizes/TableDrawing.svelte';
  import OwnPuzzle from '../game/OwnPuzzle.svelte';
  import Victory from '../game/Victory.svelte';
  import { prizesForm } from '../input/prizes-form.ts';

  const id = 'cutting-prizes';
  const session = keptGame(id, prizesGame, PRIZE_LEVEL);
  const level = $derived(session.puzzle);
  const kept = $derived(keptAfter(level, session.moves));
  const hinted = $derived(session.hinting && hintedIn(level, kept));
</script>

<Game
  {id}
  title="Win the most"
  caption="Pick a segment to keep it, and again to put it back. A new one takes the place of any that it touches."
  {session}
>
  {#snippet board()}
    <PrizeBoard
      {level}
      {kept}
      height={heightFor(level.length + 2, 350)}
      headroom={34}
      onpick={(index) => session.play(index)}
      lookOf={(segment) =>
        segment === hinted
          ? 'current'
          : kept.some((other) => touch(other, segment))
            ? 'faint'
            : 'plain'}
    >
      {#snippet over(layout)}
        {#if session.status.outcome === 'won'}<Victory {layout} text="Top prize!" />{/if}
      {/snippet}
    </PrizeBoard>
  {/snippet}
  {#snippet showMe(cursor)}
    <Player steps={[...prizeTable(level)]} bind:index={cursor.step} narrate={narrateTable}>
      {#snippet drawing(step)}<TableDrawing {step} />{/snippet}
    </Player>
  {/snippet}
  {#snippet settings()}<OwnPuzzle {session} form={prizesForm} />{/snippet}
</Game>
