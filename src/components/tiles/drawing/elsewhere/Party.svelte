<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Shuffle } from '$lib/tiles/algorithms/cycles.ts';
  import { ownersAfter } from '$lib/tiles/elsewhere/gifts.ts';
  import { arrowPath } from '../cycles/arrow.ts';
  import type { Point } from '../view.ts';

  let { passesTo, rounds = 0 }: { passesTo: Shuffle; rounds?: number } = $props();

  const MOST_DRAWN = 12;
  const colourOf = (guest: number): string => `var(--kind-${(guest % 8) + 1})`;
  const owners = $derived(ownersAfter(passesTo, rounds));
  const label = $derived(
    passesTo
      .map((to, guest) => `Guest ${guest} holds gift ${owners[guest]} and passes to ${to}.`)
      .join(' '),
  );

  function seat(guest: number, radius: number): Point {
    const angle = (2 * Math.PI * guest) / passesTo.length;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  }
</script>

{#if passesTo.length <= MOST_DRAWN}
  <Stage {label} height={264}>
    {#snippet children({ width })}
      <g transform="translate({width / 2} 140) scale({Math.min(1, width / 250)})">
        <circle r="90" fill="var(--well)" stroke="var(--line-strong)" />
        {#each passesTo as to, guest (guest)}
          {#if to !== guest}
            <path class="pass" d={arrowPath(seat(guest, 72), seat(to, 72), 16, -0.16)} />
          {/if}
        {/each}
        {#each owners as owner, guest (guest)}
          {const [head, gift] = $derived([seat(guest, 107), seat(guest, 72)])}
          <g transform="translate({head.x} {head.y})">
            <circle r="13" fill="var(--card)" stroke={colourOf(guest)} stroke-width="2.5" />
            <path d="M-8 -11L2 -27L9 -10z" fill={colourOf(guest)} />
            <circle cx="2" cy="-27" r="2.5" fill="var(--ink)" />
            <text y="4.5">{guest}</text>
          </g>
          <g transform="translate({gift.x} {gift.y})" stroke={colourOf(owner)} stroke-width="2.5">
            <path d="M0 -9c-13 -10 -9 3 0 0c13 -10 9 3 0 0" fill="none" stroke-width="1.8" />
            <rect x="-10" y="-8" width="20" height="18" rx="2" fill="var(--card)" />
            <text y="5.5" stroke="none">{owner}</text>
          </g>
        {/each}
      </g>
    {/snippet}
  </Stage>
{/if}

<style>
  .pass {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
