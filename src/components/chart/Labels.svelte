<script lang="ts">
  import { getFrame, place, spread, type Point } from './frame.ts';

  interface Props {
    labels: readonly { point: Point; text: string; colour?: string }[];
    /** Labels on the right name the ends of lines. They keep apart, and need a `margin.right`. */
    side?: 'above' | 'right';
  }

  let { labels, side = 'above' }: Props = $props();

  const LINE_HEIGHT = 15;
  const frame = $derived.by(getFrame());
  const placed = $derived(
    labels.flatMap((label) => place(frame, [label.point]).map(([x, y]) => ({ ...label, x, y }))),
  );
  const heights = $derived.by(() => {
    const wanted = placed.map(({ y }) => y);
    return side === 'right' ? spread(wanted, LINE_HEIGHT, frame.bottom) : wanted;
  });
</script>

{#each placed as { x, text, colour }, index (index)}
  <g class="glide" style:transform="translate({x}px, {heights[index]}px)">
    {#if side === 'right'}
      <text class="halo" x="9" y="4" font-size="12" font-weight="700" fill={colour}>{text}</text>
    {:else}
      <text class="halo" y="-6" font-size="14" font-weight="700" text-anchor="middle" fill={colour}>
        {text}
      </text>
    {/if}
  </g>
{/each}
