<script lang="ts">
  import type { Layout } from './layout.ts';
  import type { Tag } from './marks.ts';

  let { tag, layout, from }: { tag: Tag; layout: Layout; from: number } = $props();

  const { at, look, text, centre, half, tier } = $derived(tag);
  const x = $derived(layout.x(at));
  const tagTop = $derived(layout.floor + 3 + Math.max(0, tier) * 23);
</script>

<g class={['cut glide', look]} data-mark="cut" style:transform="translateX({x}px)">
  <line y1={from} y2={layout.floor + 3} />
  {#if tier >= 0}
    <rect x={centre - x - half} y={tagTop} width={half * 2} height="19" rx="6" />
    <text x={centre - x} y={tagTop + 14}>{text}</text>
  {/if}
</g>

<style>
  .cut {
    --colour: var(--done);
  }
  .trial {
    --colour: var(--current);
  }
  .fatal,
  .refused {
    --colour: var(--rejected);
  }
  .better {
    --colour: var(--waiting);
  }
  line,
  rect {
    fill: var(--colour);
    stroke: var(--colour);
    stroke-width: 2;
  }
  text {
    fill: var(--card);
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
  :is(.trial, .better, .refused) line {
    stroke-dasharray: 6 4;
  }
  :is(.trial, .better) rect {
    fill: var(--card);
  }
  :is(.trial, .better) text {
    fill: var(--colour);
  }
</style>
