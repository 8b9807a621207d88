<script lang="ts">
  import { nameOf, type Segment } from '$lib/cutting/segment.ts';
  import { textWidth, type Layout } from '../layout.ts';
  import { ribbonColour, ribbonOutline } from '../ribbon-shape.ts';
  import Silk from '../Silk.svelte';

  interface Props {
    segment: Segment;
    index: number;
    layout: Layout;
    height: number;
    edge?: string;
    pegged?: boolean;
  }

  let { segment, index, layout, height, edge = 'none', pegged }: Props = $props();

  const left = $derived(layout.x(segment.start) - layout.tip);
  const right = $derived(layout.x(segment.end) + layout.tip);
  const name = $derived(nameOf(segment));
  const patch = $derived(Math.min(textWidth(name) + 6, right - left - 8));
</script>

<!-- Its name goes on it, since the space beside it belongs to the rest of its row. -->
<Silk {left} {right} {height} {index} />
<path
  d={ribbonOutline(left, right, height)}
  fill="none"
  stroke={edge}
  stroke-width="2.5"
  stroke-linejoin="round"
/>
{#if height >= 11}
  {#if pegged}
    <path
      d="M{left + 5} {-height / 2 - 6}v8M{right - 5} {-height / 2 - 6}v8"
      stroke="var(--kind-8)"
      stroke-width="3.5"
      stroke-linecap="round"
    />
  {/if}
  {#if textWidth(name) <= right - left + 2}
    <g transform="translate({(left + right) / 2})">
      <!-- A plain patch, since digits are hard to read on the weave. -->
      <rect x={-patch / 2} y="-6" width={patch} height="12" rx="3" fill={ribbonColour(index)} />
      <text y="4" font-size="12" font-weight="800" text-anchor="middle" fill="var(--card)">
        {name}
      </text>
    </g>
  {/if}
{/if}
