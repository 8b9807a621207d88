<script lang="ts">
  import { asPoints, DASHES, getFrame, place, type Point } from './frame.ts';

  interface Props {
    points: readonly Point[];
    colour: string;
    dashed?: boolean;
    thickness?: number;
  }

  let { points, colour, dashed = false, thickness = 2.5 }: Props = $props();
  const frame = $derived.by(getFrame());
</script>

<polyline
  points={asPoints(place(frame, points))}
  fill="none"
  stroke={colour}
  stroke-width={thickness}
  stroke-linejoin="round"
  stroke-dasharray={dashed ? DASHES : undefined}
/>
