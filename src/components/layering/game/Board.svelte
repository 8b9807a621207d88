<script lang="ts">
  import Button from '$components/controls/Button.svelte';
  import Stage from '$components/drawing/Stage.svelte';
  import { tableOf } from '$lib/layering/deck.ts';
  import { fallLevels } from '$lib/layering/algorithms/fast/heights.ts';
  import { describePicture } from '$lib/layering/picture.ts';
  import type { Shape } from '$lib/layering/shape.ts';
  import { groupByLevel, showSequence } from '$lib/layering/algorithms/steps.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import { getDeckContext } from '../drawing/deck-context.ts';
  import { BACKING } from '../drawing/fabrics.ts';
  import Highlight from '../drawing/Highlight.svelte';
  import StackPicture from '../drawing/StackPicture.svelte';

  interface Props {
    target: Sequence;
    stack: Sequence;

    won: boolean;
    /** Where the stack differs from the target. */
    marked?: Shape;
  }

  let { target, stack, won, marked }: Props = $props();
  const deckContext = getDeckContext();
  const TOP = 44;
  let exploded = $state(false);
  const layers = $derived(groupByLevel(stack, fallLevels(stack, tableOf(deckContext.deck))));
  const label = $derived(
    `The target: ${describePicture(deckContext.deck, target)}. Yours: ` +
      (exploded
        ? `from the bottom up, ${showSequence(layers.flat())}.`
        : `${describePicture(deckContext.deck, stack)}.`),
  );

  function place(level: number, left: number, room: number, size: number): string {
    if (!exploded) {
      const unit = size / 27;
      return `matrix(${unit}, 0, 0, ${unit}, ${left + unit * 1.5}, ${TOP + unit * 1.5})`;
    }
    const tall = size * 0.58;
    const wide = tall * 0.68;
    const pitch = Math.min(wide + 10, (room - wide - 24) / Math.max(1, layers.length - 1));
    const x = left + (room - wide) / 2 + (level - (layers.length - 1) / 2) * pitch;
    return `matrix(${wide / 24}, ${tall / 100}, 0, ${tall / 24}, ${x}, ${TOP + size * 0.1})`;
  }
</script>

<div class="board">
  <Button label="Pull apart" aria-pressed={exploded} onclick={() => (exploded = !exploded)} />
  <Stage {label} height={344} narrowHeight={208}>
    {#snippet children({ width, height, narrow })}
      {const gap = $derived(narrow ? 8 : 28)}
      {const size = $derived(Math.min(height - TOP, (width - gap) / 2))}
      {const shrink = $derived(exploded ? 0.42 : 1)}
      {const targetLeft = $derived(exploded ? 0 : (width - gap) / 2 - size)}
      {const left = $derived(targetLeft + size * shrink + gap)}
      {const room = $derived(exploded ? width - left : size)}
      <text class="glide" y="34" style:transform="translateX({targetLeft}px)">Target</text>
      <g class="glide" style:transform="translate({targetLeft}px, {TOP}px) scale({shrink})">
        <StackPicture sequence={target} {size} />
      </g>
      <g class="glide" style:transform="translateX({left}px)">
        <text y="34">
          Yours{exploded ? ', side view' : ''}{won ? ' ✓' : ''}
        </text>
        <StackPicture sequence={[]} y={TOP} {size} />
        <g class="glide" opacity={Number(exploded)}>
          <rect y={TOP} width={room} height={size} rx={size / 22} fill={BACKING} />
          {#if exploded}
            <text class="end" x="10" y={TOP + size - 8}>bottom</text>
            <text class="end" x={room - 10} y={TOP + size - 8} text-anchor="end">top</text>
          {/if}
        </g>
        {#if won}<rect class="glow" y={TOP} width={room} height={size} rx={size / 22} />{/if}
      </g>
      {#each layers as layer, level (level)}
        <g class="glide" style:transform={place(level, left, room, size)}>
          <rect
            class="sheet glide"
            x="-0.5"
            y="-0.5"
            width="25"
            height="25"
            rx="0.8"
            opacity={Number(exploded)}
          />
          {#each layer as pattern (pattern)}<use href={deckContext.href(pattern, true)} />{/each}
        </g>
      {/each}
      {#if marked && !exploded}<g style:transform={place(0, left, room, size)}>
          <Highlight shape={marked} />
        </g>{/if}
    {/snippet}
  </Stage>
</div>

<style>
  .board {
    position: relative;
  }
  .board > :global(.button) {
    position: absolute;
    right: max(0px, 50% - 314px);
    z-index: 1;
    min-height: 2.4rem;
    padding-block: 0;
    font-size: 0.82rem;
  }

  text {
    font-size: 14px;
    font-weight: 650;
  }
  .end {
    fill: #d5d7f5;
    font-size: 12px;
    font-weight: 400;
  }
  .sheet {
    fill: #383c78a8;
    stroke: #c4c7f2;
    stroke-width: 0.15;
  }
  use {
    transform-origin: 12px 12px;
    animation: lay 380ms cubic-bezier(0.2, 0.8, 0.3, 1);
  }
  .glow {
    fill: none;
    stroke: #f7b928;
    stroke-width: 4;
    animation: glow 900ms ease-out;
  }
  @keyframes lay {
    from {
      opacity: 0;
      transform: scale(1.3) rotate(-8deg);
    }
  }
  @keyframes glow {
    from {
      stroke-width: 36;
      stroke-opacity: 0;
    }
  }
</style>
