<script lang="ts">
  import type { Snippet } from 'svelte';
  import { kitOf, type Deck } from '$lib/layering/deck.ts';
  import { outline } from '$components/layering/drawing/outline.ts';
  import { setDeckContext } from './deck-context.ts';
  import { BACKING, FABRICS } from './fabrics.ts';

  let { deck, children }: { deck: Deck; children: Snippet } = $props();
  const id = $props.id();

  setDeckContext({
    get deck() {
      return deck;
    },
    href: (pattern, stitched) => `#${id}-${pattern}-${stitched ? 'stitched' : 'plain'}`,
  });
</script>

{@render children()}

<!-- Every seam is alike and every stitch lies inside its shape, so a hidden pattern leaves no trace. -->
<svg width="0" height="0" aria-hidden="true">
  <defs>
    {#each kitOf(deck).shapes as shape, pattern (pattern)}
      {const { dye, ink, print, pen } = $derived(FABRICS[pattern])}
      {const name = $derived(`${id}-${pattern}`)}
      {const href = $derived(`#${name}`)}
      <path id={name} d={outline(shape)} />
      <pattern
        id="{name}-print"
        width="2"
        height="2"
        viewBox="0 0 12 12"
        patternUnits="userSpaceOnUse"
      >
        <rect width="12" height="12" fill={dye} />
        <path
          d={print}
          fill={pen ? 'none' : ink}
          stroke={ink}
          stroke-width={pen}
          stroke-linecap="round"
        />
      </pattern>
      <clipPath id="{name}-inside"><use {href} /></clipPath>
      <use
        id="{name}-plain"
        {href}
        fill="url({href}-print)"
        stroke={BACKING}
        stroke-width="0.16"
        stroke-linejoin="round"
      />
      <g id="{name}-stitched" fill="none" stroke-linejoin="round">
        <g clip-path="url({href}-inside)">
          <use
            {href}
            fill="url({href}-print)"
            stroke={ink}
            stroke-width="0.8"
            stroke-dasharray="0.3 0.2"
          />
          <use {href} stroke={dye} stroke-width="0.64" />
        </g>
        <use {href} stroke={BACKING} stroke-width="0.16" />
      </g>
    {/each}
  </defs>
</svg>

<style>
  svg {
    position: absolute;
    forced-color-adjust: none;
  }
</style>
