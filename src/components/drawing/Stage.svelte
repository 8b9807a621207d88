<script lang="ts">
  import type { Snippet } from 'svelte';
  import { holdStillWhileDragging } from './draggable.ts';
  import { getUnmeasuredWidth } from './unmeasured-width.ts';

  interface Props {
    /** What the drawing shows, for someone who cannot see it. */
    label: string;
    height: number;
    /** The height when the stage is under 480 px wide. */
    narrowHeight?: number;
    /** The height on a phone, where a lesson pins it. About 330 px fit in a stepping figure. */
    compactHeight?: number;
    /** True if it holds marks that can be picked or dragged. */
    interactive?: boolean;
    svg?: SVGSVGElement;
    children: Snippet<[{ width: number; height: number; narrow: boolean; compact: boolean }]>;
  }

  let {
    label,
    height,
    narrowHeight = height,
    compactHeight = narrowHeight,
    interactive = false,
    svg = $bindable(),
    children,
  }: Props = $props();

  const widthBeforeMeasuring = getUnmeasuredWidth();
  let measured = $state(0);
  const width = $derived(measured || widthBeforeMeasuring);
  const narrow = $derived(width < 480);
  const compact = $derived(
    width < 480 && !!svg && getComputedStyle(svg).getPropertyValue('--compact') !== '',
  );
  const size = $derived({
    width,
    height: compact ? compactHeight : narrow ? narrowHeight : height,
    narrow,
    compact,
  });

  // Marks glide when the data changes, and not when the stage is measured or resized.
  let settledWidth = $state(0);
  $effect(() => {
    const drawn = measured;
    settledWidth = 0;
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => (settledWidth = drawn));
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- One unit is one pixel, so labels never shrink. CSS sets the height, so nothing shifts on load. -->
<div
  class={['stage', { hurried: measured === 0 || settledWidth !== measured }]}
  translate="no"
  bind:clientWidth={measured}
>
  <svg
    bind:this={svg}
    {@attach interactive && holdStillWhileDragging}
    role={interactive ? 'group' : 'img'}
    aria-label={label}
    viewBox="0 0 {size.width} {size.height}"
    style:--height="{height}px"
    style:--narrow-height="{narrowHeight}px"
    style:--compact-height="{compactHeight}px"
  >
    {@render children(size)}
  </svg>
</div>
