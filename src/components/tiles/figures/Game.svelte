<script lang="ts">
  import { firstPuzzle } from '$lib/tiles/examples/puzzles.ts';
  import { tilesGame } from '$lib/tiles/game.ts';
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import PlayBoard from '../game/PlayBoard.svelte';
  import ShowSolver from '../players/ShowSolver.svelte';
  import { builtIn } from '../drawing/picture/picture.svelte.ts';

  const id = 'tiles-game';
  const session = keptGame(id, tilesGame, firstPuzzle());
  const puzzle = $derived(session.puzzle);
  const picture = $derived(builtIn(puzzle.picture));
</script>

<Game
  {id}
  title="Put the picture back"
  caption="The tiles never move. Only the pieces of picture do, and each is stretched to fill the tile it lands in. With a keyboard, the arrow keys move and Enter picks."
  {session}
>
  {#snippet board()}<PlayBoard {session} {picture} />{/snippet}
  {#snippet showMe(cursor)}<ShowSolver {cursor} {puzzle} {picture} oneArrow />{/snippet}
</Game>
