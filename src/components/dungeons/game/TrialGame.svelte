<script lang="ts">
  import GameButtons from '$components/game/GameButtons.svelte';
  import GameStatus from '$components/game/GameStatus.svelte';
  import type { GameSession } from '$components/game/session.svelte.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import type { GameMove } from '$lib/dungeons/game-position.ts';
  import GameBoard from './GameBoard.svelte';

  let { session }: { session: GameSession<FloorPlan, GameMove> } = $props();
</script>

<div class="game" data-outcome={session.status.outcome}>
  <div><GameBoard {session} /></div>
  <GameStatus {session} />
  <div class="row"><GameButtons {session} /></div>
</div>
