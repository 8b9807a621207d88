<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import { tableOf } from '$lib/layering/deck.ts';
  import type { Pile } from '$lib/layering/algorithms/steps.ts';
  import { trackedItems } from '$lib/layering/algorithms/swaps.ts';
  import { overlap } from '$lib/layering/table.ts';
  import Chip, { type ChipState } from './Chip.svelte';
  import { getDeckContext } from './deck-context.ts';
  import Sheet from './Sheet.svelte';
  import {
    placesByLayer,
    type Box,
    type TowerLayout,
  } from '$components/layering/drawing/tower-layout.ts';

  interface Props {
    pile: Pile;
    box: Box;
    layout: TowerLayout;
    /** Where a pattern sits while it is in the list and not in a layer. */
    listed: (place: number) => { x: number; y: number; size: number };
    flattened?: boolean;
    onpick?: (level: number) => void;
    refused?: number;
  }

  let { pile, box, layout, listed, flattened = false, onpick, refused }: Props = $props();
  const deckContext = getDeckContext();
  const { sequence, placed, hanging } = $derived(pile);
  const { sheet, depth, chip, step, x, y } = $derived(layout);
  const layers = $derived(placesByLayer(pile));
  const chips = $derived(
    trackedItems(sequence).map(({ key, pattern, at }) => ({
      key,
      props: { pattern, ...chipAt(at) },
    })),
  );

  function chipAt(at: number): { x: number; y: number; size: number; state?: ChipState } {
    if (flattened) return listed(layers.flat().indexOf(at));
    if (at === placed && hanging !== undefined) {
      return { x: x(layers[hanging]?.length ?? 0), y: y(hanging), size: chip, state: 'current' };
    }
    if (at >= placed)
      return { ...listed(at), state: onpick && at === placed ? 'current' : undefined };
    const level = pile.levels[at];
    const spot = { x: x(layers[level].indexOf(at)), y: y(level), size: chip };
    if (level + 1 !== hanging) return spot;
    const blocks = overlap(tableOf(deckContext.deck), sequence[at], sequence[placed]);
    return { ...spot, state: blocks ? 'blocks' : 'clear' };
  }
</script>

{#each layers as layer, level (level)}
  {#if flattened}
    <text class="contents" x={box.left + sheet + 8} y={y(level) - 4}>
      {layer.map((at) => sequence[at]).join(', ')}
    </text>
  {/if}
  <line x1={box.left + sheet} x2={box.left + box.width - 8} y1={y(level)} y2={y(level)} />
  <Sheet
    patterns={layer.map((at) => sequence[at])}
    left={box.left}
    y={y(level)}
    width={sheet}
    {depth}
  />
{/each}
{#each chips as { key, props } (key)}<Chip {...props} />{/each}
{#if onpick}
  {#each { length: layers.length + 1 }, level (level)}
    {const name = $derived(level === layers.length ? 'New layer' : `Layer ${level + 1}`)}
    <g class={['slot', { refused: level === refused }]} {...pickable(name, () => onpick(level))}>
      <rect
        x={box.left + sheet + 2}
        y={y(level) - step / 2 + 1}
        width={box.width - sheet - 4}
        height={step - 2}
        rx="7"
      />
      <text class="halo" x={box.left + box.width - 10} y={y(level) + 4}>
        {level === refused ? '✕ ' : ''}{name}
      </text>
    </g>
  {/each}
{/if}

<style>
  line {
    stroke: var(--line);
  }
  .slot rect {
    fill: transparent;
    stroke: var(--line-strong);
    stroke-dasharray: 4 3;
  }
  .slot:hover rect {
    stroke: var(--current);
    stroke-dasharray: none;
  }
  .slot.refused rect {
    stroke: var(--rejected);
    stroke-width: 2;
  }
  .contents {
    fill: var(--ink-soft);
  }
  .slot text {
    font-weight: 600;
    text-anchor: end;
  }
</style>
