<script lang="ts" module>
  export interface HeapLayout {
    readonly width: number;
    readonly height: number;
    /** The width of a node, and of a cell of the array. */
    readonly node: number;
    readonly cell: number;
    inTree(place: number): { x: number; y: number };
    inArray(place: number): { x: number; y: number };
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { parentOf, type HeapItem, type HeapView } from '$lib/cutting/algorithms/sift.ts';
  import { MOST_IN_HEAP } from '$lib/cutting/examples/heaps.ts';
  import { clamp, textWidth } from '../layout.ts';

  interface Props {
    view: HeapView;
    /** The most items that it will hold, so that none moves as the heap grows. */
    room: number;
    /** A name to go before an item's value. */
    tagOf?: (item: HeapItem) => string;
    faulty?: number;
    height?: number;
    compactHeight?: number;
    onpick?: (place: number) => void;
    over?: Snippet<[HeapLayout]>;
  }

  let { view, room, tagOf, faulty, height = 270, compactHeight, onpick, over }: Props = $props();

  const { at, rivals = [] } = $derived(view);
  const places = $derived(clamp(room, 3, MOST_IN_HEAP));
  const heap = $derived(view.heap.slice(0, places));
  // Svelte would move a reordered element in the page, and that cuts its glide short.
  const byId = $derived([...heap].sort((a, b) => a.id - b.id));
  const depthOf = (place: number): number => 31 - Math.clz32(place + 1);
  const nameOf = (item: HeapItem): string => `${tagOf?.(item) ?? ''} ${item.value}`.trim();

  function lookOf(place: number): string {
    if (place === faulty) return 'faulty';
    return place === at ? 'moving' : rivals.includes(place) ? 'rival' : '';
  }

  function layOutHeap({ width, height }: { width: number; height: number }): HeapLayout {
    const deepest = depthOf(places - 1);
    const span = Math.min(width, 2 ** deepest * 76);
    const cell = Math.min(54, (width - 2) / places);
    const drop = Math.min(62, (height - (tagOf ? 86 : 98)) / deepest);
    return {
      width,
      height,
      cell,
      node: tagOf ? Math.min(50, span / 2 ** deepest - 3) : 30,
      inTree: (place) => ({
        x: width / 2 + ((place + 1.5) / 2 ** depthOf(place) - 1.5) * span,
        y: (tagOf ? 23 : 17) + depthOf(place) * drop,
      }),
      inArray: (place) => ({ x: width / 2 + (place + 0.5 - places / 2) * cell, y: height - 29 }),
    };
  }
</script>

{#snippet box(item: HeapItem, { x, y }: { x: number; y: number }, width: number, rx: number)}
  {const place = $derived(heap.indexOf(item))}
  {const text = $derived([nameOf(item), item.value].find((each) => textWidth(each) < width))}
  <g
    class={['item glide', lookOf(place)]}
    data-mark={place === 0 ? 'top' : undefined}
    style:transform="translate({x}px, {y}px)"
  >
    <rect x={-width / 2} y="-13" {width} height="26" {rx} />
    <text y="4.5">{text ?? '…'}</text>
  </g>
{/snippet}

<Stage
  label="A heap, as a tree and as an array: {heap.map(nameOf).join(', ') || 'empty'}."
  {height}
  {compactHeight}
  interactive={onpick !== undefined}
>
  {#snippet children(size)}
    {const layout = $derived(layOutHeap(size))}
    {const { inTree, inArray, node, cell } = $derived(layout)}
    <g aria-hidden="true" text-anchor="middle">
      {#each { length: places }, place}
        {const [self, slot] = $derived([inTree(place), inArray(place)])}
        {#if place > 0 && place < heap.length}
          {const parent = $derived(inTree(parentOf(place)))}
          <path
            class={{ compared: lookOf(place) && lookOf(parentOf(place)) }}
            d="M{self.x} {self.y}L{parent.x} {parent.y}"
          />
        {/if}
        {#if !tagOf && place < heap.length}
          <text class="place halo" x={self.x} y={self.y + 26}>{place}</text>
        {/if}
        <rect class="slot" x={slot.x - cell / 2} y={slot.y - 13} width={cell} height="26" />
        <text class="place" x={slot.x} y={slot.y + 27}>{place}</text>
      {/each}
      {#each byId as item (item.id)}
        {@render box(item, inTree(heap.indexOf(item)), node, 13)}
        {@render box(item, inArray(heap.indexOf(item)), cell - 1, 3)}
      {/each}
      {#if view.heap.length > places}
        <text class="place" x={size.width} y="14" text-anchor="end">
          First {places} of {view.heap.length}
        </text>
      {/if}
      {@render over?.(layout)}
    </g>
    {#each onpick ? heap : [] as _, place (place)}
      <circle
        cx={inTree(place).x}
        cy={inTree(place).y}
        r="18"
        fill="transparent"
        {...pickable(`Place ${place}, which holds ${heap[place].value}`, () => onpick?.(place))}
      />
    {/each}
  {/snippet}
</Stage>

<style>
  path {
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }
  .compared {
    stroke: var(--current);
    stroke-width: 4;
  }
  .slot {
    fill: none;
    stroke: var(--line);
  }
  .place {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  .item {
    font-weight: 700;
  }
  .item rect {
    fill: var(--done-wash);
    stroke: var(--done);
  }
  .moving rect {
    fill: var(--current);
    stroke: var(--current);
  }
  .moving text {
    fill: var(--card);
  }
  .rival rect {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 2.5;
  }
  .faulty rect {
    fill: var(--rejected-wash);
    stroke: var(--rejected);
    stroke-width: 2.5;
    stroke-dasharray: 4 3;
  }
</style>
