<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import type { GameSession } from '$components/game/session.svelte.ts';
  import type { Level } from '$lib/cutting/level.ts';
  import { rowsAfter, strandedIn, wayToWin, type Hanging } from '$lib/cutting/rows-game.ts';
  import { blockerIn, rowName, rowsNeeded } from '$lib/cutting/rows.ts';
  import { nameOf } from '$lib/cutting/segment.ts';
  import RowsBoard, { type RowsLayout } from '../drawing/rows/RowsBoard.svelte';
  import Victory from './Victory.svelte';

  let { session }: { session: GameSession<Level, Hanging> } = $props();

  const { puzzle: level, moves, hinting } = $derived(session);
  const { outcome } = $derived(session.status);
  const rows = $derived(rowsAfter(level, moves));
  const open = $derived(rowsNeeded(level));
  const stranded = $derived(strandedIn(level, rows));
  const hinted = $derived(hinting ? wayToWin(level, moves)?.[0] : undefined);

  // Each move, and a hint, sets this afresh.
  let inHand: { index: number; refusedBy?: number } = $derived({
    index: hinted?.index ?? rows.indexOf(undefined),
  });
  const { index, refusedBy } = $derived(inHand);
  const segment = $derived(outcome === 'playing' ? level[index] : undefined);
  const blocker = $derived(
    refusedBy === undefined ? undefined : blockerIn(level, rows, index, refusedBy),
  );

  function hang(row: number): void {
    if (blockerIn(level, rows, index, row)) inHand = { index, refusedBy: row };
    else session.play({ index, row });
  }
</script>

{#snippet controls({ y, width, rowHeight, rowY, rowSpan }: RowsLayout)}
  {#each level as each, at (at)}
    {#if rows[at] === undefined}
      <rect
        y={y(at - 0.5)}
        {width}
        height={rowHeight}
        fill="transparent"
        {...pickable(`Pick up ${nameOf(each)}`, segment && (() => (inHand = { index: at })))}
      />
    {/if}
  {/each}
  {#each { length: open }, row}
    <!-- The second click of a double click would hang the next segment too. -->
    <rect
      y={rowY(row) - rowSpan / 2}
      {width}
      height={rowSpan}
      fill="transparent"
      {...pickable(`Hang in row ${rowName(row)}`, () => segment && hang(row))}
      onclick={({ detail }) => detail < 2 && segment && hang(row)}
    />
  {/each}
{/snippet}

<RowsBoard
  {level}
  {rows}
  {open}
  {controls}
  waiting={[...level.keys()]}
  current={segment && index}
  faulty={stranded === undefined ? blocker : level[stranded]}
  litRow={hinted?.row}
  height={410}
>
  {#snippet over(layout)}
    {const { x, tip, rowY, rowHeight } = $derived(layout)}
    {#if outcome === 'won'}<Victory {layout} text="They all fit!" />{/if}
    {#each { length: open }, row}
      {#if segment && !blockerIn(level, rows, index, row)}
        <rect
          x={x(segment.start) - tip}
          y={rowY(row) - rowHeight * 0.3}
          width={x(segment.end) - x(segment.start) + 2 * tip}
          height={rowHeight * 0.66}
          rx="4"
          fill="var(--card)"
          stroke="var(--current)"
          stroke-width="1.5"
          stroke-dasharray="4 3"
        />
      {/if}
    {/each}
  {/snippet}
</RowsBoard>
<p aria-live="polite">
  {#if segment}
    {blocker
      ? `${nameOf(segment)} would touch ${nameOf(blocker)}. Try another row.`
      : `Choose a row for ${nameOf(segment)}, or pick another.`}
  {/if}
</p>

<style>
  p {
    min-height: 1.5em;
    margin: 0.3rem 0 0;
    font-size: 0.9rem;
    font-weight: 600;
    text-align: center;
  }
</style>
