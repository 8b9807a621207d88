<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import {
    boundsAfter,
    suspectsIn,
    type Answer,
    type Bounds,
  } from '$lib/cutting/algorithms/binary-search.ts';
  import type { PlayedGame } from '$lib/cutting/algorithms/can-still-win.ts';
  import { sayAnswer } from '$lib/cutting/narrate/search.ts';
  import { clamp } from '../layout.ts';
  import GameWindow from './GameWindow.svelte';
  import { layOutLadder } from './ladder-layout.ts';
  import Rung from './Rung.svelte';

  interface Props {
    start: Bounds;
    answers: readonly Answer[];
    /** There is a row for each question, used or not. */
    allowed: number;
    /** The cut of a question that has no answer yet. */
    aim?: number;
    /** If given, a part of its level is drawn above the rows. */
    game?: PlayedGame;
    counted?: boolean;
    /** False where naming the last suspect is the reader's job. */
    concludes?: boolean;
    height?: number;
    compactHeight?: number;
    /** A shortcut for a pointer. A field beside the drawing does the same for a keyboard. */
    onaim?: (cut: number) => void;
  }

  let {
    start,
    answers,
    allowed,
    aim,
    game,
    counted,
    concludes = true,
    height = 400,
    compactHeight = Math.min(height, 326),
    onaim,
  }: Props = $props();

  const WINDOW_HEIGHT = 86;
  const bounds = $derived(boundsAfter(start, answers));
  const isFound = $derived(suspectsIn(bounds) === 1);
  const label = $derived(
    [
      ...answers.map(sayAnswer),
      `The answer is yes at ${bounds.low}, and no at ${bounds.high}.`,
    ].join(' '),
  );

  function point(event: MouseEvent): void {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const share = (event.clientX - box.left) / box.width;
    const cut = Math.round(bounds.low + share * suspectsIn(bounds));
    onaim?.(clamp(cut, bounds.low + 1, bounds.high - 1));
  }
</script>

<!-- Each row holds the suspects that the row above left, stretched to the full width. -->
<Stage {label} {height} narrowHeight={Math.min(height, 350)} {compactHeight}>
  {#snippet children({ width, height: bottom })}
    {const top = $derived(game ? WINDOW_HEIGHT : 0)}
    {const layout = $derived(layOutLadder({ width, top, bottom }, start, answers, allowed))}
    {const { left, right, barHeight, rungs, spare } = $derived(layout)}
    {#if game}
      <GameWindow
        {game}
        {width}
        made={isFound ? bounds.high : (answers.at(-1)?.cut ?? 0)}
        isFatal={isFound}
      />
      <text x={width / 2} y={top - 3}>The cuts, in the order that they were made</text>
    {/if}
    {#each spare as y, at (at)}
      <rect class="spare" x={left} y={y - barHeight / 2} width={right - left} height={barHeight} />
      <text x={width / 2} y={y + 4}>after question {rungs.length + at}</text>
    {/each}
    {#each rungs as rung, row (row)}
      <Rung {rung} {layout} {counted} {concludes} {aim} nextY={rungs[row + 1]?.y} />
    {/each}
    {#if onaim}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the field does the same) -->
      <rect
        class="target"
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        onclick={point}
      />
    {/if}
  {/snippet}
</Stage>

<style>
  .spare {
    fill: none;
    stroke: var(--line);
    stroke-dasharray: 3 3;
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
  .target {
    fill: transparent;
    cursor: crosshair;
    touch-action: manipulation;
  }
</style>
