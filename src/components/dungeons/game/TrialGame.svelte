<script lang="ts">
  import { untrack } from 'svelte';
  import GameButtons from '$components/game/GameButtons.svelte';
  import GameStatus from '$components/game/GameStatus.svelte';
  import { trialGame } from '$components/game/session.svelte.ts';
  import { dungeonGame } from '$lib/dungeons/game.ts';
  import type { DungeonView } from '../players/dungeon-view.svelte.ts';
  import GameBoard from './GameBoard.svelte';

  let { view }: { view: Pick<DungeonView, 'game' | 'startGame'> } = $props();
  untrack(() => {
    view.startGame ??= (puzzle, moves) => trialGame(dungeonGame, puzzle, moves);
  });
  const session = $derived(view.game);
</script>

{#if session}
  <div class="game" data-outcome={session.status.outcome}>
    <div><GameBoard {session} /></div>
    <GameStatus {session} />
    <div class="row"><GameButtons {session} /></div>
  </div>
{/if}
