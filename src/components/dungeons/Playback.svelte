<script lang="ts">
  import type { Component } from 'svelte';
  import Later from '$components/figure/Later.svelte';
  import type { Plan } from '$lib/dungeons/plan/plan.ts';

  type Shown = {
    plan: Plan;
    seed?: number;
  };

  // A player is shown only after a button is pressed, and so is fetched only then.
  const PLAYERS = {
    solution: () => import('./SolutionPlayer.svelte'),
    walk: () => import('./WalkPlayer.svelte'),
    'failed-walk': () => import('./FailedWalkPlayer.svelte'),
    game: () => import('./PlayTest.svelte'),
    flood: () => import('./FloodPlayer.svelte'),
    states: () => import('./StatePlayer.svelte'),
  } satisfies Record<string, () => Promise<{ default: Component<Shown> }>>;

  let { of, ...shown }: Shown & { of: keyof typeof PLAYERS } = $props();
</script>

<Later load={PLAYERS[of]} props={shown} />
