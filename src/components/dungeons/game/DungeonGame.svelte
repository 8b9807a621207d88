<script lang="ts">
  import { untrack } from 'svelte';
  import Game from '$components/game/Game.svelte';
  import { GameSession } from '$components/game/session.svelte.ts';
  import { dungeonGame } from '$lib/dungeons/game.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import GameBoard from './GameBoard.svelte';
  import Playback from '../players/Playback.svelte';

  interface Props {
    id: string;
    title: string;
    caption: string;
    first: FloorPlan;
    level?: number;
  }

  let { first, level = 0, ...frame }: Props = $props();
  const session = untrack(() => new GameSession(dungeonGame, first, level));
</script>

<Game {...frame} {session}>
  {#snippet board()}<GameBoard {session} />{/snippet}
  {#snippet showMe()}
    <Playback of="solution" plan={session.puzzle} />
  {/snippet}
</Game>
