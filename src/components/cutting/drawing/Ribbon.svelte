<script lang="ts">
  import { hits, nameOf, type Ends, type Segment } from '$lib/cutting/segment.ts';
  import { clamp, type Layout } from './layout.ts';
  import type { CutMark, RibbonLook } from './marks.ts';
  import Melt from './Melt.svelte';
  import { LINE_HEIGHT, placeName, SMALLEST_LABELLED_ROW } from './ribbon-name.ts';
  import { ribbonOutline, STAR } from './ribbon-shape.ts';
  import Silk from './Silk.svelte';

  interface Props {
    segment: Segment;
    index: number;
    row: number;
    layout: Layout;
    look?: RibbonLook;
    cuts?: readonly CutMark[];
    melts?: boolean;
    ends?: Ends;
  }

  let { segment, index, row, layout, look = 'plain', cuts = [], melts, ends }: Props = $props();

  const { x, y, tip, rowHeight, width, floor, unit } = $derived(layout);
  const left = $derived(x(segment.start) - tip);
  const right = $derived(x(segment.end) + tip);
  const height = $derived(clamp(rowHeight * 0.68, 0.8, 22));
  const outline = $derived(ribbonOutline(left, right, height));
  const isRoomy = $derived(rowHeight >= SMALLEST_LABELLED_ROW);

  const crossing = $derived(cuts.filter((cut) => cut.look !== 'better' && hits(cut.at, segment)));
  const melter = $derived(melts && crossing.find(({ look }) => ['made', 'fatal'].includes(look)));

  const name = $derived((look === 'missed' ? '! ' : '') + nameOf(segment, ends, unit));
  const { lines, labelLeft, labelWidth } = $derived(
    placeName(name, look === 'star', { left, right }, layout),
  );
  const isLabelCrossed = $derived(
    cuts.some(({ at }) => x(at) > labelLeft && x(at) < labelLeft + labelWidth),
  );
</script>

<g
  class={['ribbon glide', look, { melted: melter }]}
  data-mark={look}
  style:transform="translateY({y(row)}px)"
>
  {#if look === 'current' || look === 'chosen'}
    <rect
      data-editing-aid={look === 'chosen' || undefined}
      y={-rowHeight / 2}
      {width}
      height={rowHeight}
      rx="5"
      fill="var(--current-wash)"
      opacity="0.55"
    />
  {/if}
  {#if !melter}
    <g opacity={look === 'faint' ? 0.35 : 1}><Silk {left} {right} {height} {index} /></g>
  {/if}
  <path
    class="edge"
    data-editing-aid={look === 'chosen' || undefined}
    d={outline}
    stroke-width={Math.min(melter ? 1 : 2, height / 4)}
  />
  {#if melter && isRoomy}
    <Melt {left} {right} {height} {index} x={x(melter.at)} fall={floor - y(row)} />
  {/if}
  {#if isRoomy}
    {#each melter ? [] : crossing as { id, at } (id)}
      <circle
        class="hit-dot glide"
        r={Math.min(5, height / 2.4)}
        style:transform="translateX({x(at)}px)"
      />
    {/each}
    {#if isLabelCrossed}<rect
        x={labelLeft - 2}
        y={(-LINE_HEIGHT * lines.length) / 2}
        width={labelWidth}
        height={LINE_HEIGHT * lines.length}
        rx="4"
        fill="var(--card)"
      />{/if}
    {#if look === 'star'}<path class="badge" d={STAR} transform="translate({labelLeft + 7})" />{/if}
    {#each lines as line, at (at)}
      <text
        class="halo"
        x={labelLeft + (look === 'star' ? 17 : 0)}
        y={4 + (at - (lines.length - 1) / 2) * LINE_HEIGHT}
      >
        {line}
      </text>
    {/each}
  {/if}
</g>

<style>
  text {
    font-size: 12px;
    font-weight: 600;
    stroke-width: 4.5;
  }
  .edge {
    fill: none;
    stroke-linejoin: round;
  }
  .melted .edge {
    stroke: var(--line-strong);
    stroke-dasharray: 2 3;
  }
  :is(.melted, .faint) text {
    fill: var(--ink-soft);
    font-weight: 400;
  }
  :is(.current, .chosen, .star) .edge {
    stroke: var(--ink);
  }
  .missed .edge {
    stroke: var(--rejected);
  }
  .missed text {
    fill: var(--rejected);
    font-weight: 800;
  }
  .hit-dot {
    fill: #fff6d8;
    stroke: #28232e;
    stroke-width: 2;
  }
  .badge {
    fill: #ffc933;
    stroke: var(--current);
    stroke-linejoin: round;
  }
</style>
