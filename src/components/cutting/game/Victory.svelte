<script lang="ts">
  import type { Layout } from '../drawing/layout.ts';
  import { ribbonColour, STAR } from '../drawing/ribbon-shape.ts';

  let { layout, text = 'Clean sweep!' }: { layout: Layout; text?: string } = $props();
  const SPARKS = 18;
</script>

<g transform="translate({layout.width / 2} 18)">
  {#each { length: SPARKS }, spark}
    <path
      d={STAR}
      fill={ribbonColour(spark)}
      style:--x="{((spark + 0.5) / SPARKS - 0.5) * layout.width * 0.9}px"
      style:--y="{40 + ((spark * 67) % 190)}px"
    />
  {/each}
  <text y="10">{text}</text>
</g>

<style>
  path {
    opacity: 0;
    animation: burst 1400ms 500ms cubic-bezier(0.1, 0.7, 0.4, 1);
  }
  text {
    fill: var(--accent);
    font: 620 26px var(--font-display);
    text-anchor: middle;
    animation: arrive 400ms 400ms ease-out backwards;
  }
  @keyframes burst {
    0%,
    60% {
      opacity: 1;
    }
    to {
      transform: translate(var(--x), var(--y)) rotate(200deg);
    }
  }
</style>
