<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { getFrame, place, type Point } from './frame.ts';

  interface Props extends Omit<SVGAttributes<SVGGElement>, 'points' | 'radius'> {
    points: readonly Point[];
    colour: string;
    radius?: number;
  }

  let { points, colour, radius = 4, ...attributes }: Props = $props();
  const frame = $derived.by(getFrame());
</script>

<g fill={colour} {...attributes}>
  {#each place(frame, points) as [cx, cy], index (index)}<circle {cx} {cy} r={radius} />{/each}
</g>
