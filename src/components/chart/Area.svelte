<script lang="ts">
  import { asPoints, getFrame, place, type Point } from './frame.ts';

  let { points, colour }: { points: readonly Point[]; colour: string } = $props();
  const frame = $derived.by(getFrame());
  const top = $derived(place(frame, points));
  const feet = $derived([...top.slice(-1), ...top.slice(0, 1)].map(([x]) => [x, frame.y.base]));
</script>

<polygon points={asPoints([...top, ...feet])} fill={colour} />
