<script lang="ts">
  import { fewestCuts } from '$lib/cutting/algorithms/fewest-cuts.ts';
  import { FIRST_LEVEL } from '$lib/cutting/examples/levels.ts';
  import { FLAME } from './drawing/ribbon-shape.ts';
  import Silk from './drawing/Silk.svelte';

  const x = (position: number): number => 14 + position * 14;
  const { cuts } = fewestCuts(FIRST_LEVEL);
</script>

<svg viewBox="0 0 320 240" aria-hidden="true">
  {#each FIRST_LEVEL as { start, end }, index (index)}
    <g transform="translate(0 {70 + index * 28})">
      <Silk left={x(start) - 11} right={x(end) + 11} height={20} {index} />
    </g>
  {/each}
  {#each cuts as cut (cut)}
    <g transform="translate({x(cut)} 50)">
      <path d="M0 0v178" stroke="var(--ink)" stroke-width="2.5" stroke-linecap="round" />
      <path d={FLAME} fill="#f2711c" />
      <path d={FLAME} transform="translate(0 -2) scale(0.55)" fill="#ffe08a" />
    </g>
  {/each}
</svg>
