<script lang="ts">
  import Bars from '$components/chart/Bars.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import type { Point } from '$components/chart/frame.ts';
  import Labels from '$components/chart/Labels.svelte';
  import Rule from '$components/chart/Rule.svelte';
  import { MAX_HEIGHT, type Peaks } from '$lib/__chapter__/peaks.ts';
  import { list } from '$lib/words.ts';

  let { peaks, best, at }: { peaks: Peaks; best: number; at: number } = $props();
  const points = $derived(peaks.map((height, place): Point => [place + 1, height]));
</script>

<Chart
  label="Peaks of height {list(peaks)}, with a line at {best}"
  height={220}
  x={{ scale: 'band', domain: points.map(([place]) => place) }}
  y={{ title: 'Height', domain: [0, MAX_HEIGHT], nice: true, ticks: 2 }}
>
  <Bars bars={points} colour="var(--well)" stroke="var(--line-strong)" />
  <Bars
    bars={points.filter((_, place) => place === at)}
    colour="var(--current-wash)"
    stroke="var(--current)"
    stroke-width="3"
  />
  <Rule y={best} colour="var(--done)" dashed />
  <Labels labels={points.map((point) => ({ point, text: String(point[1]) }))} />
</Chart>
