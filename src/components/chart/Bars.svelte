<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { getFrame } from './frame.ts';
  import type { Scale, Value } from './scale.ts';

  /** From one number to another, from the axis to one number, or across a band. */
  type Span = Value | readonly [from: number, to: number];

  interface Props extends SVGAttributes<SVGGElement> {
    bars: readonly (readonly [x: Span, y: Span])[];
    colour: string;
    /** How thick a bar in a band is, in pixels. */
    thickness?: number;
    /** The pixels left between bars that stand side by side. */
    gap?: number;
    /** Bars grow and shrink to their new sizes. */
    glide?: boolean;
  }

  let { bars, colour, thickness, gap = 0, glide = false, ...attributes }: Props = $props();

  const SHARE_OF_BAND = 0.64;
  const frame = $derived.by(getFrame());

  function pixels({ at, base, bandwidth }: Scale, span: Span): [start: number, size: number] {
    if (typeof span !== 'object' && bandwidth > 0) {
      const size = thickness ?? bandwidth * SHARE_OF_BAND;
      return [at(span) - size / 2, size];
    }
    const ends = typeof span === 'object' ? span.map(at) : [base, at(span)];
    const [from, to] = ends.map((end) => (Number.isFinite(end) ? end : base));
    return [Math.min(from, to), Math.abs(to - from)];
  }

  const boxes = $derived(
    bars.map((bar) => {
      const [[x, width], [y, height]] = [pixels(frame.x, bar[0]), pixels(frame.y, bar[1])];
      const box = [x + gap / 2, y, Math.max(0, width - gap), height];
      return box.map((value) => Number(value.toFixed(2)));
    }),
  );
</script>

<g fill={colour} {...attributes}>
  {#each boxes as [x, y, width, height], index (index)}
    {#if glide}
      <rect
        class="glide"
        width="1"
        height="1"
        style:transform="translate({x}px, {y}px) scale({width}, {height})"
      />
    {:else if height > 0}
      <rect {x} {y} {width} {height} />
    {/if}
  {/each}
</g>
