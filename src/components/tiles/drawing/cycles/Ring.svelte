<script lang="ts" module>
  /** Solid, dashed, dotted and thin, so that they differ without colour too. */
  export type Mark = 'current' | 'waiting' | 'rejected' | 'done';
</script>

<script lang="ts">
  import type { Rect } from '$lib/tiles/rect.ts';
  import { inset, outline } from '../view.ts';

  let { around, mark }: { around: Rect; mark: Mark } = $props();
  const d = $derived(outline(inset(around, 2)));
</script>

<g class="on-picture {mark}">
  <path {d} stroke="var(--paper)" stroke-width="7" />
  <path {d} stroke="var(--{mark})" />
</g>

<style>
  g {
    fill: none;
    stroke-width: 4;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .waiting path + path {
    stroke-dasharray: 9 5;
  }
  .rejected path + path {
    stroke-dasharray: 0 7;
    stroke-linecap: round;
  }
  .done {
    stroke-width: 2;
  }
</style>
