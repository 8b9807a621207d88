<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import type { Comparisons } from '$lib/cutting/experiments/comparisons.ts';
  import { formatNumber } from '$lib/words.ts';
  import { KEYS, SORTS } from './sort-series.ts';

  let { counts, label }: { counts: Comparisons; label: string } = $props();

  const [GROUP, ROW, NAME, NUMBER] = [90, 28, 56, 58];
  const most = $derived(Math.max(...SORTS.flatMap(({ mark }) => Object.values(counts[mark]))));
</script>

<Stage {label} height={SORTS.length * GROUP}>
  {#snippet children({ width })}
    {#each SORTS as { mark, name, colour }, group (mark)}
      <g data-mark={mark} transform="translate(0 {group * GROUP})" font-size="13">
        <text y="18" font-size="15" font-weight="700">{name}</text>
        {#each KEYS as key, row (key)}
          {const length = $derived(((width - NAME - NUMBER) * counts[mark][key]) / most)}
          {const y = $derived((row + 1) * ROW)}
          <text y={y + 15}>{`by ${key}`}</text>
          <rect x={NAME} {y} width={Math.max(2, length)} height="21" rx="3" fill={colour} />
          <text x={NAME + length + 6} y={y + 15}>{formatNumber(counts[mark][key])}</text>
        {/each}
      </g>
    {/each}
  {/snippet}
</Stage>
