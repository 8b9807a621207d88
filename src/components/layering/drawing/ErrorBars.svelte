<script lang="ts">
  import Bars from '$components/chart/Bars.svelte';
  import Chart from '$components/chart/Chart.svelte';
  import type { Point } from '$components/chart/frame.ts';
  import Labels from '$components/chart/Labels.svelte';
  import type { ErrorCount } from '$lib/layering/experiments/error-rate.ts';
  import { percent } from '$lib/words.ts';

  /** A length that has no count yet is drawn as a question mark. */
  let { lengths, counts }: { lengths: readonly number[]; counts: readonly ErrorCount[] } = $props();
  const shares = $derived(counts.map(({ pairs, rejected }) => (pairs ? rejected / pairs : 0)));
  const ticks = $derived(Math.max(...shares) > 0.56 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.2, 0.4, 0.6]);
  const points = $derived(lengths.map((length, at): Point => [length, shares[at] ?? 0]));
  const label = $derived(
    shares.map((share, at) => `${percent(share)} at length ${lengths[at]}`).join(', '),
  );
</script>

<Chart
  label="Equal pairs that layer-on-top rejects: {label}."
  height={280}
  x={{ title: 'Patterns in the sequence', scale: 'band', domain: lengths }}
  y={{ title: 'Right answers that the rule rejects', domain: ticks, ticks, format: percent }}
>
  <Bars bars={points} colour="var(--rejected)" glide />
  <Labels
    labels={points.map((point, at) => ({
      point,
      text: at < shares.length ? percent(shares[at]) : '?',
    }))}
  />
</Chart>
