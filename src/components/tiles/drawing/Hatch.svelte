<script lang="ts">
  import type { Rect } from '$lib/tiles/rect.ts';

  let { over }: { over: Rect } = $props();
  const GAP = 8;
  const { x, y, width, height } = $derived(over);
  const stripes = $derived(
    Array.from(
      { length: Math.ceil((width + height) / GAP) },
      (_, n) => `M${n * GAP} 0l${-height} ${height}`,
    ),
  );
</script>

<svg {x} {y} {width} {height} pointer-events="none" aria-hidden="true">
  <rect {width} {height} fill="#17161c" opacity="0.45" />
  <path d={stripes.join('')} stroke="#fff" stroke-width="1.2" opacity="0.7" />
</svg>
