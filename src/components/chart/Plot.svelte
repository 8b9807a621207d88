<script lang="ts">
  import type { Snippet } from 'svelte';
  import Axes from './Axes.svelte';
  import { fitFrame, setFrame, type Frame, type Margin } from './frame.ts';
  import type { Axis } from './scale.ts';

  interface Props {
    width: number;
    height: number;
    x: Axis;
    y: Axis;
    margin?: Margin;
    /** Marks that go under the grid. */
    behind?: Snippet;
    children: Snippet<[Frame]>;
  }

  let { width, height, x, y, margin = {}, behind, children }: Props = $props();
  const frame = $derived(fitFrame(width, height, x, y, margin));
  setFrame(() => frame);
</script>

<!-- A chart without its own Stage, for use inside a larger drawing. -->
{@render behind?.()}
<Axes {x} {y} />
{@render children(frame)}
