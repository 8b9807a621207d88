<script lang="ts">
  import type { Point } from './view.ts';

  interface Props {
    at: Point;
    text: string;
    colour?: string;
  }

  let { at, text, colour = 'var(--ink)' }: Props = $props();
  const width = $derived(Math.max(20, text.length * 7 + 10));
</script>

<g class="on-picture" transform="translate({at.x} {at.y})" aria-hidden="true">
  <rect x={-width / 2} y="-10" {width} height="20" rx="10" stroke={colour} />
  <text y="4.3" fill={colour}>{text}</text>
</g>

<style>
  g {
    pointer-events: none;
  }
  rect {
    fill: var(--paper);
  }
  text {
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
