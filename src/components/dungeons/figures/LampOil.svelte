<script lang="ts">
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import { FIRST_FLOOR } from '$lib/dungeons/examples/floors.ts';
  import { oilGame } from '$lib/dungeons/oil-game.ts';
  import OilBoard from '../game/OilBoard.svelte';
  import DijkstraPlayer from '../players/DijkstraPlayer.svelte';

  const id = 'dungeons-lamp-oil';
  const session = keptGame(id, oilGame, FIRST_FLOOR, 1);
</script>

<Game
  {id}
  title="Just enough oil"
  caption="A bare passage costs 1 oil. Stairs cost 3, mud costs 5, and a toll gate costs 9."
  {session}
>
  {#snippet board()}<OilBoard {session} />{/snippet}
  {#snippet showMe(cursor)}<DijkstraPlayer {cursor} floor={session.puzzle} />{/snippet}
</Game>
