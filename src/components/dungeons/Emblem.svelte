<script lang="ts">
  import { planFromShorthand } from '$lib/dungeons/examples/plan-from-shorthand.ts';
  import { boundsOf, fitGrid } from './drawing/plan/geometry.ts';
  import PlanMarks from './drawing/plan/PlanMarks.svelte';

  const plan = planFromShorthand({
    grid: ['library tower vault', 'garden hall crypt'],
    paths: 'library-garden-hall-crypt hall-tower-vault',
    start: 'garden',
    keys: { library: 'jade', crypt: 'gold' },
    locked: { tower: 'gold', vault: 'jade' },
  });
</script>

<svg viewBox="0 0 240 180" aria-hidden="true">
  <g transform="translate(4 10)">
    <PlanMarks {plan} grid={fitGrid(boundsOf(plan), 232, 160)} adventurer={{ room: 'hall' }} />
  </g>
</svg>

<style>
  svg {
    fill: var(--ink);
    font-family: var(--font-ui);
  }
</style>
