<script lang="ts">
  import { firstPuzzle } from '$lib/tiles/examples.ts';
  import { tilesGame } from '$lib/tiles/game.ts';
  import Game from '../../game/Game.svelte';
  import { GameSession } from '../../game/session.svelte.ts';
  import PlayBoard from '../game/PlayBoard.svelte';
  import ShowMe from '../game/ShowMe.svelte';
  import { builtIn } from '../picture.svelte.ts';

  const session = new GameSession(tilesGame, firstPuzzle());
  const puzzle = $derived(session.puzzle);
  const picture = $derived(builtIn(puzzle.picture));
</script>

<Game
  id="tiles-game"
  title="Put the picture back"
  caption="The tiles never move. Only the pieces of picture do, and each is stretched to fill the tile it lands in. With a keyboard, the arrow keys move and Enter picks."
  {session}
>
  {#snippet board()}<PlayBoard {session} {picture} />{/snippet}
  {#snippet showMe()}<ShowMe {puzzle} {picture} oneArrow />{/snippet}
</Game>
