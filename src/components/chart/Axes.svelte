<script lang="ts">
  import { getFrame } from './frame.ts';
  import type { Axis } from './scale.ts';

  let { x, y }: { x: Axis; y: Axis } = $props();
  const frame = $derived.by(getFrame());
  const { left, right, top, bottom } = $derived(frame);
</script>

<g class="axes" aria-hidden="true">
  {#if y.title}<text class="title" y="14">{y.title}</text>{/if}
  {#each frame.y.ticks as { at, text }, index (index)}
    {#if y.grid ?? y.scale !== 'band'}<line x1={left} x2={right} y1={at} y2={at} />{/if}
    <text x={left - 6} y={at + 4} text-anchor="end">{text}</text>
  {/each}
  {#each frame.x.ticks as { at, text }, index (index)}
    {#if x.grid}<line x1={at} x2={at} y1={top} y2={bottom + 4} />{/if}
    <text x={at} y={bottom + 17} text-anchor="middle">{text}</text>
  {/each}
  {#if !x.hidden}<line class="base" x1={left} x2={right} y1={bottom} y2={bottom} />{/if}
  {#if x.title}
    <text class="title" x={(left + right) / 2} y={bottom + 38} text-anchor="middle">{x.title}</text>
  {/if}
</g>
