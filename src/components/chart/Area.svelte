<script lang="ts">
  import { area } from 'd3-shape';
  import { getFrame, place, type Point } from './frame.ts';

  let { points, colour }: { points: readonly Point[]; colour: string } = $props();
  const frame = $derived.by(getFrame());
</script>

<path d={area().y0(frame.y.base).digits(1)(place(frame, points))} fill={colour} />
