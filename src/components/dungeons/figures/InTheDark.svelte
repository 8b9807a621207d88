<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import { darkGame } from '$lib/dungeons/dark-game.ts';
  import { FIRST_LABYRINTH } from '$lib/dungeons/examples/labyrinths.ts';
  import DarkBoard from '../game/DarkBoard.svelte';
  import GraphSearchPlayer from '../players/GraphSearchPlayer.svelte';

  const id = 'dungeons-in-the-dark';
  const session = keptGame(id, darkGame, FIRST_LABYRINTH);
</script>

<Game
  {id}
  title="In the dark"
  caption="A room’s number is the length of its thread, in moves. The arrows show how the thread runs back to the start. Once a room is lit, its thread never changes."
  {session}
>
  {#snippet board()}<DarkBoard {session} />{/snippet}
  {#snippet showMe(cursor)}<GraphSearchPlayer {cursor} labyrinth={session.puzzle} />{/snippet}
</Game>
