<script lang="ts">
  import type { Component } from 'svelte';
  import Later from '$components/figure/Later.svelte';
  import { Cursor } from '$components/player/cursor.svelte.ts';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';

  type Shown = {
    plan: FloorPlan;
    cursor: Cursor;
    seed?: number;
  };

  // A player is shown only after a button is pressed, and so is fetched only then.
  const PLAYERS = {
    solution: () => import('./SolutionPlayer.svelte'),
    walk: () => import('./WalkPlayer.svelte'),
    'failed-walk': () => import('./FailedWalkPlayer.svelte'),
    game: () => import('../game/PlayTest.svelte'),
    flood: () => import('./FloodPlayer.svelte'),
    states: () => import('./StatePlayer.svelte'),
  } satisfies Record<string, () => Promise<{ default: Component<Shown> }>>;

  type Props = Omit<Shown, 'cursor'> & { of: keyof typeof PLAYERS; cursor?: Cursor };

  let { of, cursor = new Cursor(() => of), ...shown }: Props = $props();
</script>

<Later load={PLAYERS[of]} props={{ ...shown, cursor }} />
