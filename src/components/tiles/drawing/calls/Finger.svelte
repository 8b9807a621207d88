<script lang="ts">
  import { inView, type View } from '../view.ts';

  /** A tap, or with no `x` a swipe right across. */
  let { view, x, y }: { view: View; x?: number; y: number } = $props();
  const at = $derived(inView(view, { x: x ?? 0, y, width: 0, height: 0 }));
  const d = $derived(
    x === undefined
      ? `M${at.x} ${at.y}h${view.width}m-9-7l9 7l-9 7`
      : `M${at.x - 7} ${at.y}a7 7 0 0 0 14 0a7 7 0 0 0-14 0m7 0h.1`,
  );
</script>

<g class="on-picture" data-mark="finger">
  <path {d} stroke="var(--paper)" stroke-width="7" />
  <path {d} stroke="var(--current)" stroke-width="3.5" />
</g>

<style>
  g {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
