<script lang="ts">
  import { arrowPath } from './arrow.ts';
  import type { Point } from '../view.ts';

  let { from, to, bend, colour }: { from: Point; to: Point; bend: number; colour: string } =
    $props();
  const d = $derived(arrowPath(from, to, 12, bend));
</script>

<g class="on-picture">
  <path {d} stroke="var(--paper)" stroke-width="6.5" />
  <path {d} stroke={colour} stroke-width="3" />
</g>

<style>
  g {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
