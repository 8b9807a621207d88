<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { kitOf, nameOf } from '$lib/layering/deck.ts';
  import { bitsAt, GRID, SQUARES } from '$lib/layering/shape.ts';
  import { getDeckContext } from '../drawing/deck-context.ts';
  import { BACKING } from '../drawing/fabrics.ts';

  interface Props {
    pattern: number;
    /** `continued` is true for the squares that a mouse is dragged over after the first. */
    onstitch: (square: number, continued: boolean) => void;
  }

  let { pattern, onstitch }: Props = $props();
  const deckContext = getDeckContext();
  const { patterns, shapes } = $derived(kitOf(deckContext.deck));
  let cursor = $state(0);
  let svg: SVGSVGElement | undefined = $state();
  // A finger paints by picking, so that it can still scroll the page. Only a mouse drags.
  let dragging = false;
  let byMouse = false;

  function onpointerdown(event: PointerEvent, square: number): void {
    dragging = byMouse = event.pointerType === 'mouse' && event.button === 0;
    if (dragging) onstitch(square, false);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -GRID, ArrowDown: GRID }[event.key];
    if (by) svg?.querySelector<SVGElement>(`[data-square="${cursor + by}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onstitch(cursor, false);
    else return;
    event.preventDefault();
  }

  const fullness = (bits: number): string =>
    bits === 0 ? 'empty' : bits === 15 ? 'full' : 'part full';
</script>

<svelte:window onpointerup={() => (dragging = false)} onclick={() => (byMouse = false)} />

<Stage
  label="The grid of {nameOf(deckContext.deck, pattern)}. Arrow keys move, and Space paints."
  height={400}
  narrowHeight={330}
  interactive
  bind:svg
>
  {#snippet children({ width, height })}
    {const size = $derived(Math.min(width, height))}
    <g transform="translate({(width - size) / 2} 0) scale({size / 24.8}) translate(0.4 0.4)">
      <rect x="-0.4" y="-0.4" width="24.8" height="24.8" rx="0.6" fill={BACKING} />
      <g opacity="0.16">
        {#each patterns as other (other)}{#if other !== pattern}<use
              href={deckContext.href(other)}
            />{/if}{/each}
      </g>
      <use href={deckContext.href(pattern, true)} />
      {#each { length: SQUARES }, square (square)}
        {const [row, column] = $derived([Math.floor(square / GRID), square % GRID])}
        <rect
          class="square"
          x={column * 2}
          y={row * 2}
          width="2"
          height="2"
          role="button"
          tabindex={square === cursor ? 0 : -1}
          aria-label="Row {row + 1}, column {column + 1}: {fullness(
            bitsAt(shapes[pattern], square),
          )}"
          data-square={square}
          onfocus={() => (cursor = square)}
          onpointerdown={(event) => onpointerdown(event, square)}
          onpointerenter={() => dragging && onstitch(square, true)}
          onclick={() => byMouse || onstitch(square, false)}
          {onkeydown}
        />
      {/each}
    </g>
  {/snippet}
</Stage>

<style>
  .square {
    fill: transparent;
    stroke: #ffffff30;
    vector-effect: non-scaling-stroke;
    outline: none;
  }
  .square:focus-visible {
    fill: #ffffff40;
    stroke: #fff;
    stroke-width: 3;
  }
  @media (hover: hover) {
    .square:hover {
      fill: #ffffff30;
    }
  }
</style>
