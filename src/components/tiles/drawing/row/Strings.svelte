<script lang="ts">
  import {
    afterNeighbourSwaps,
    roundsOfSwaps,
    type Row,
  } from '$lib/tiles/algorithms/inversions.ts';
  import type { Rect } from '$lib/tiles/rect.ts';

  interface Props {
    row: Row;
    box: Rect;
    /** These strips' strings are drawn thick. */
    lit?: Row;
    nameOf: (strip: number) => string;
  }

  let { row, box, lit = [], nameOf }: Props = $props();

  const LABELS = 20;
  // Straight strings could meet three at a point. These cross two at a time, each pair once at most.
  const rounds = $derived(roundsOfSwaps(row));
  const rows = $derived(
    rounds.map((_, round) => afterNeighbourSwaps(row, rounds.slice(0, round + 1).flat())),
  );
  const bottom = $derived(box.y + box.height - LABELS);
  const drop = $derived((bottom - box.y - 8) / Math.max(1, rounds.length));
  const xOf = (place: number): number => box.x + ((place + 0.5) * box.width) / row.length;
  const yOf = (round: number): number => box.y + 4 + round * drop;

  function pathOf(strip: number): string {
    const places = [row, ...rows].map((each) => xOf(each.indexOf(strip)));
    const bends = rounds.map((_, round) => {
      const [from, to, y] = [places[round], places[round + 1], yOf(round + 0.5)];
      return `C${from} ${y} ${to} ${y} ${to} ${yOf(round + 1)}`;
    });
    return `M${places[0]} ${box.y}v4${bends.join('')}V${bottom}`;
  }
</script>

<g data-mark="strings" fill="none" stroke-linecap="round">
  {#each row as strip (strip)}
    <path
      d={pathOf(strip)}
      stroke="var(--kind-{((strip - 1) % 8) + 1})"
      stroke-width={lit.includes(strip) ? 5 : 2.2}
    />
  {/each}
</g>
<g data-mark="crossings" fill="var(--card)" stroke="var(--ink)" stroke-width="2">
  {#each rounds as gaps, round (round)}
    {#each gaps as gap (gap)}
      <circle cx={xOf(gap + 0.5)} cy={yOf(round + 0.5)} r={Math.min(4.5, drop / 3)} />
    {/each}
  {/each}
</g>
{#each row as strip (strip)}
  <text x={xOf(strip - 1)} y={bottom + 16} text-anchor="middle" font-weight="700">
    {nameOf(strip)}
  </text>
{/each}
