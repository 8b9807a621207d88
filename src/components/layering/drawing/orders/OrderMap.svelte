<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { OrderGraph } from '$lib/layering/algorithms/orders.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { count } from '$lib/words.ts';
  import { rowsOf } from './order-layout.ts';

  interface Props {
    graph: OrderGraph;
    current?: number;
    visited?: ReadonlySet<number>;
    onpick?: (order: Sequence) => void;
  }

  let { graph, current = 0, visited, onpick }: Props = $props();
  const { orders, links, distances } = $derived(graph);
  const rows = $derived(rowsOf(graph));
  const widest = $derived(Math.max(...rows.map((row) => row.length)));
  const labelWidth = $derived(orders[0].join('').length * 7.2 + orders[0].length * 3.4 + 8);
  const near = $derived(links.filter((link) => link.includes(current)).flat());
</script>

<Stage
  label="{count(orders.length, 'sequence')}, joined by {count(links.length, 'harmless swap')}."
  height={330}
  compactHeight={270}
  interactive
>
  {#snippet children({ width, height })}
    {const step = $derived(Math.min(64, (height - 24) / rows.length))}
    {const pitch = $derived(Math.min(labelWidth + 44, width / widest))}
    {const labelled = $derived(pitch > labelWidth + 2 && step >= 28)}
    {const tall = $derived(Math.min(38, step - Math.max(4, step / 4), pitch - 3))}
    {const round = $derived(labelled ? Math.min(13, tall / 2) : tall / 2)}
    {const wide = $derived(labelled ? labelWidth : tall)}
    {const points = $derived(
      distances.map((distance, order) => [
        width / 2 + (rows[distance].indexOf(order) - (rows[distance].length - 1) / 2) * pitch,
        height / 2 + 12 + (distance - (rows.length - 1) / 2) * step,
      ]),
    )}
    <text class="title" x={width / 2} y="14">{count(orders.length, 'sequence')}</text>
    {#each links as [from, to] (`${from} ${to}`)}
      <path
        class={{ near: from === current || to === current }}
        data-mark="swap"
        d="M{points[from]}L{points[to]}"
      />
    {/each}
    {#each orders as order, at (at)}
      <g
        class={{ visited: visited?.has(at), current: at === current }}
        transform="translate({points[at]})"
        data-mark="order"
        {...pickable(`Go to ${order.join(' ')}`, onpick && (() => onpick(order)))}
        {...onpick && !near.includes(at) ? { tabindex: -1 } : {}}
      >
        <rect x={-wide / 2} y={-tall / 2} width={wide} height={tall} rx={round} />
        {#if labelled}<text y="4">{order.join(' ')}</text>{/if}
      </g>
    {/each}
    <rect
      class="walker glide"
      style:transform="translate({points[current][0]}px, {points[current][1]}px)"
      x={-wide / 2 - 2}
      y={-tall / 2 - 2}
      width={wide + 4}
      height={tall + 4}
      rx={round + 2}
    />
  {/snippet}
</Stage>

<style>
  text {
    font-size: 12px;
    word-spacing: 1px;
    font-weight: 650;
    text-anchor: middle;
  }
  .title {
    font-size: 13px;
  }
  path {
    stroke: var(--line-strong);
  }
  path.near {
    stroke: var(--current);
    stroke-width: 3;
  }
  rect {
    fill: var(--card);
    stroke: var(--line-strong);
    stroke-dasharray: 3 2;
  }
  .visited rect {
    fill: var(--done-wash);
    stroke: var(--done);
    stroke-width: 1.5;
    stroke-dasharray: none;
  }
  .current rect {
    fill: var(--current-wash);
  }
  .walker {
    fill: none;
    stroke: var(--current);
    stroke-width: 3;
    stroke-dasharray: none;
    pointer-events: none;
  }
</style>
