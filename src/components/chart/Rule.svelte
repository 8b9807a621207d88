<script lang="ts">
  import { DASHES, getFrame } from './frame.ts';

  interface Props {
    /** Give one of the two. The line crosses the whole plot there. */
    x?: number;
    y?: number;
    colour?: string;
    dashed?: boolean;
    thickness?: number;
  }

  let { x, y = 0, colour = 'var(--ink)', dashed = false, thickness = 2 }: Props = $props();
  const frame = $derived.by(getFrame());
</script>

<path
  d={x === undefined
    ? `M${frame.left} ${frame.y.at(y)}H${frame.right}`
    : `M${frame.x.at(x)} ${frame.bottom}V${frame.top}`}
  stroke={colour}
  stroke-width={thickness}
  stroke-dasharray={dashed ? DASHES : undefined}
/>
