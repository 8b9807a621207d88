<script lang="ts">
  import type { Snippet } from 'svelte';
  import Stage from '../drawing/Stage.svelte';
  import type { Frame, Margin } from './frame.ts';
  import Plot from './Plot.svelte';
  import type { Axis } from './scale.ts';

  interface Props {
    /** What the chart shows, for someone who cannot see it. */
    label: string;
    height: number;
    narrowHeight?: number;
    compactHeight?: number;
    interactive?: boolean;
    x: Axis;
    y: Axis;
    margin?: Margin;
    children: Snippet<[Frame & { width: number; narrow: boolean }]>;
  }

  let { x, y, margin, children: marks, ...stage }: Props = $props();
</script>

<Stage {...stage}>
  {#snippet children({ width, height, narrow })}
    <Plot {width} {height} {x} {y} {margin}>
      {#snippet children(frame)}{@render marks({ ...frame, width, narrow })}{/snippet}
    </Plot>
  {/snippet}
</Stage>
