<script lang="ts">
  import GameButtons from '$components/game/GameButtons.svelte';
  import GameStatus from '$components/game/GameStatus.svelte';
  import GameBoard from '../game/GameBoard.svelte';
  import type { DungeonView } from './dungeon-view.svelte.ts';
  import FloodPlayer from './FloodPlayer.svelte';
  import StatePlayer from './StatePlayer.svelte';
  import WalkPlayer from './WalkPlayer.svelte';

  let { view }: { view: DungeonView } = $props();
  const { plan, mode, seed, cursor } = $derived(view);
</script>

{#key plan}
  {#if mode === 'game'}
    <div class="game" data-outcome={view.game.status.outcome}>
      <div><GameBoard session={view.game} /></div>
      <GameStatus session={view.game} />
      <div class="row"><GameButtons session={view.game} /></div>
    </div>
  {:else if mode === 'walk'}
    <WalkPlayer {plan} {seed} {cursor} />
  {:else if mode === 'flood'}
    <FloodPlayer {plan} {cursor} />
  {:else}
    <StatePlayer {plan} {cursor} />
  {/if}
{/key}
