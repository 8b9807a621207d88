<script lang="ts">
  import { tick } from 'svelte';
  import { shuffledLines, type Puzzle } from '$lib/exercise/arrange-puzzle.ts';
  import {
    arrangementIn,
    draftNameOf,
    moveLine,
    readArrangement,
    rowsOf,
    unusedLines,
    withLine,
    withoutLine,
    type Arrangement,
    type Direction,
  } from '$lib/exercise/arrangement.ts';
  import { hasSeenLines } from '$lib/exercise/how-written.ts';
  import { sameJson } from '$lib/same-json.ts';
  import Button from '../controls/Button.svelte';
  import type { ExerciseProgress } from '../exercise/exercise-progress.svelte.ts';
  import ArrangedProgram from './ArrangedProgram.svelte';
  import { DIRECTIONS } from './directions.ts';
  import UnusedLines from './UnusedLines.svelte';

  interface Props {
    puzzle: Puzzle;
    progress: ExerciseProgress;
    faultLine?: number;
    onrun: () => void;
  }

  let { puzzle, progress, faultLine, onrun }: Props = $props();
  const keysId = $props.id();
  let root: HTMLElement;
  let lastPicked = $state(Infinity);
  let announcement = $state('');

  const { beforeLines } = $derived(progress.stakes(true));
  const name = $derived(draftNameOf(puzzle));
  const arrangement = $derived(arrangementIn(puzzle, progress.record));
  const picked = $derived(Math.min(lastPicked, arrangement.length - 1));
  const offered = $derived(shuffledLines(puzzle, progress.seed));
  const stored = $derived(progress.draft(name));
  const hasLostLines = $derived(Array.isArray(stored) && stored.length > arrangement.length);
  /** One that was made apart from this one, on another device or in another tab. */
  const rival = $derived(
    progress.record.drafts?.[name]?.slice(0, -1).find(({ value }) => {
      const other = readArrangement(puzzle, value);
      return other.length > 0 && !sameJson(other, arrangement);
    }),
  );

  const lineButton = (): HTMLElement | null => root.querySelector(`[data-place="${picked}"]`);
  const focusUnused = (): void =>
    root.querySelector<HTMLElement>('ul button')?.focus({ preventScroll: true });

  function put(next: Arrangement, place: number): void {
    progress.setDraft(name, next);
    lastPicked = place;
    const rows = rowsOf(puzzle, next);
    const at = rows.findIndex((row) => row.place === place);
    announcement = `Now line ${at + 1}, indent ${rows[at].indent}: ${rows[at].text}`;
  }

  function move(place: number, direction: Direction): void {
    const moved = moveLine(arrangement, place, direction);
    if (moved) put(moved.arrangement, moved.place);
    else announcement = DIRECTIONS[direction].blocked;
  }

  function remove(place: number): void {
    announcement = `Taken out: ${arrangement[place][0]}`;
    lastPicked = Math.max(0, place - 1);
    progress.setDraft(name, withoutLine(arrangement, place));
  }

  async function onkey(event: KeyboardEvent, place: number): Promise<void> {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const direction = Object.values(DIRECTIONS).find((each) => each.key === key)?.direction;
    if (key === 'Enter' && (ctrlKey || metaKey)) onrun();
    else if (ctrlKey || metaKey || altKey) return;
    else if (direction) move(place, direction);
    else if (key !== 'Delete' && key !== 'Backspace') return;
    else if (!repeat) remove(place);
    event.preventDefault();
    await tick();
    if (picked < 0) focusUnused();
    else lineButton()?.focus();
  }

  async function showLines(): Promise<void> {
    progress.setDraft(name, []);
    await tick();
    focusUnused();
  }
</script>

<div class="arranger" bind:this={root}>
  {#if hasSeenLines(progress.record)}
    {#if beforeLines}<p class="stakes">In this homework an arranged program earns nothing.</p>{/if}
    {#if hasLostLines}
      <small>
        This exercise has changed since you worked on it, so some of your lines were taken out.
      </small>
    {/if}
    <div class="code-cell">
      <ArrangedProgram
        {puzzle}
        {arrangement}
        {picked}
        {faultLine}
        describedBy={keysId}
        onpick={(place) => (lastPicked = place)}
        {onkey}
      />
      <div class="moves" role="group" aria-label="Move the chosen line">
        {#each Object.values(DIRECTIONS) as { direction, label, icon } (direction)}
          <Button
            {label}
            {icon}
            iconOnly
            disabled={picked < 0 || !moveLine(arrangement, picked, direction)}
            onclick={() => move(picked, direction)}
          />
        {/each}
        <Button
          label="Take out"
          disabled={picked < 0}
          onclick={({ detail }) => detail > 1 || remove(picked)}
        />
        <small id={keysId}>The arrow keys move a line. Delete takes it out.</small>
      </div>
    </div>
    <small>
      {puzzle.language === 'python'
        ? 'A new line goes under the chosen one. Some lines are wrong.'
        : 'A new line goes under the chosen one. Some lines are wrong. The closing braces are added for you.'}
    </small>
    <UnusedLines
      groups={unusedLines(offered, arrangement)}
      language={puzzle.language}
      onadd={(text) => put(withLine(arrangement, picked + 1, text), picked + 1)}
    />
    {#if rival}
      <div>
        <Button
          label="Show my other arrangement"
          look="quiet"
          onclick={({ detail }) => detail > 1 || progress.restoreDraft(name, rival.value)}
        />
      </div>
    {/if}
  {:else}
    <div class="code-cell invitation">
      <p>
        You get the lines of a program, mixed up with a few wrong ones, and put them in order.
        {beforeLines ??
          'That earns the full score. Seeing the lines is noted beside it, even if you then type your own.'}
      </p>
      <Button label="Show the lines" icon="eye" look="primary" onclick={showLines} />
    </div>
  {/if}
  <span class="visually-hidden" aria-live="polite" data-announcement>{announcement}</span>
</div>

<style>
  .arranger {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .arranger :global(.line-card) {
    min-width: 2.5rem;
    min-height: 2rem;
    padding: 0.2rem 0.5rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.4rem;
    background: var(--card);
    color: var(--ink);
    cursor: pointer;
    touch-action: manipulation;
  }
  .moves {
    position: sticky;
    bottom: var(--bar-height, 0);
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.35rem 0.4rem;
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--paper);
    touch-action: manipulation;
  }
  .moves small {
    margin-left: auto;
  }
  .invitation p {
    margin: 0.7rem;
    font-size: 0.95rem;
  }
  @media (hover: hover) {
    .arranger :global(.line-card:hover) {
      border-color: var(--accent);
    }
  }
  @media (pointer: coarse) {
    .arranger :global(.line-card) {
      min-height: 2.4rem;
    }
  }
  @media (hover: none), (width < 40rem) {
    .moves small {
      display: none;
    }
  }
  @media (width < 40rem) {
    .arranger {
      --code-size: 0.76rem;
    }
  }
  @media print {
    .moves {
      display: none;
    }
  }
</style>
