<script lang="ts">
  import { untrack } from 'svelte';
  import Game from '$components/game/Game.svelte';
  import { keptGame } from '$components/game/session.svelte.ts';
  import { dungeonGame } from '$lib/dungeons/game.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import GameBoard from './GameBoard.svelte';
  import SolutionPlayer from '../players/SolutionPlayer.svelte';

  interface Props {
    id: string;
    title: string;
    caption: string;
    first: FloorPlan;
    level?: number;
  }

  let { first, level = 0, ...frame }: Props = $props();
  const session = untrack(() => keptGame(frame.id, dungeonGame, first, level));
</script>

<Game {...frame} {session}>
  {#snippet board()}<GameBoard {session} />{/snippet}
  {#snippet showMe(cursor)}
    <SolutionPlayer {cursor} plan={session.puzzle} />
  {/snippet}
</Game>
