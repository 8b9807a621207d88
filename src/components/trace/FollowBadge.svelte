<script lang="ts">
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import type { Reading } from '$lib/program-trace/follow/run.ts';
  import { colourOf } from './follow-layout.ts';

  interface Props {
    reading: Reading;
    width: number;
    height: number;
    text?: string;
  }

  let { reading, width: w, height: h, text = '' }: Props = $props();

  const rounded = (r: number): string =>
    `M${r} 0H${w - r}q${r} 0 ${r} ${r}V${h - r}q0 ${r} ${-r} ${r}H${r}q${-r} 0 ${-r} ${-r}V${r}q0 ${-r} ${r} ${-r}z`;

  /** Each group has a shape as well as a colour. */
  const outline = $derived.by(() => {
    if (isLabel(reading.meaning)) return rounded(5);
    return [
      `M${h / 2} 0H${w - h / 2}a1 1 0 0 1 0 ${h}H${h / 2}a1 1 0 0 1 0 ${-h}z`,
      rounded(1),
      `M3.5 0H${w - 3.5}L${w} ${h / 2}L${w - 3.5} ${h}H3.5L0 ${h / 2}z`,
      `M0 0H${w}V${h - 4.5}L${w / 2} ${h + 1}L0 ${h - 4.5}z`,
      `M3 0H${w}L${w - 3} ${h}H0z`,
    ][reading.style % 5];
  });
  const isFaint = $derived(isLabel(reading.meaning) && reading.isWaiting);
</script>

<path d={outline} fill="var(--card)" />
<path
  d={outline}
  fill={colourOf(reading)}
  fill-opacity={isFaint ? 0 : text ? 0.22 : 0.7}
  stroke={colourOf(reading)}
  stroke-width="1.5"
  stroke-linejoin="round"
  stroke-dasharray={isFaint ? '3 2' : undefined}
/>
{#if text}
  <text class={{ name: isLabel(reading.meaning) }} x={w / 2} y={h / 2 + 4.2}>{text}</text>
{/if}

<style>
  text {
    fill: var(--ink);
    font: 700 12px var(--font-ui);
    text-anchor: middle;
  }
  .name {
    font: 600 12px var(--font-code);
    font-variant-ligatures: none;
  }
</style>
