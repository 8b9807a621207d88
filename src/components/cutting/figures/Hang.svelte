<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import Player from '$components/player/Player.svelte';
  import { rowSteps } from '$lib/cutting/algorithms/hang-by-start.ts';
  import { ROWS_LEVEL } from '$lib/cutting/examples/packed-levels.ts';
  import { narrateRows } from '$lib/cutting/narrate/rows.ts';
  import { rowsGame } from '$lib/cutting/rows-game.ts';
  import HangDrawing from '../drawing/rows/HangDrawing.svelte';
  import OwnPuzzle from '../game/OwnPuzzle.svelte';
  import RowPicker from '../game/RowPicker.svelte';
  import { levelForm } from '../input/level-input.ts';

  const id = 'cutting-hang';
  const session = keptGame(id, rowsGame, ROWS_LEVEL);
  const level = $derived(session.puzzle);
</script>

<Game
  {id}
  title="Hang them all"
  caption="Pick a loose segment, then a row. Dashed boxes show where it fits."
  {session}
>
  {#snippet board()}<RowPicker {session} />{/snippet}
  {#snippet showMe(cursor)}
    <Player
      steps={rowSteps(level)}
      bind:index={cursor.step}
      narrate={(step) => narrateRows(level, step)}
    >
      {#snippet drawing(step)}<HangDrawing {level} {step} />{/snippet}
    </Player>
  {/snippet}
  {#snippet settings()}<OwnPuzzle {session} form={levelForm} />{/snippet}
</Game>
