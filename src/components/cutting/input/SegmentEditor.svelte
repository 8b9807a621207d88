<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '$components/controls/Button.svelte';
  import { draggable, type DragHandlers } from '$components/drawing/draggable.ts';
  import { replacedAt, withoutAt } from '$lib/lists.ts';
  import { MAX_DRAWN, type Level } from '$lib/cutting/level.ts';
  import { nameOf, writtenEnds, type Segment } from '$lib/cutting/segment.ts';
  import { showPosition } from '$lib/cutting/unit.ts';
  import Board from '../drawing/Board.svelte';
  import type { Layout } from '../drawing/layout.ts';
  import { editingRange, editingStep } from './editing-range.ts';
  import { reshape, type Grip } from './reshape.ts';

  interface Props extends ComponentProps<typeof Board> {
    /** `continues` is true for every change in a drag after its first. Undefined if read-only. */
    onchange: ((segments: Level, continues: boolean) => void) | undefined;
    /** This many of the first segments cannot be changed. */
    pinned?: number;
    fewest?: number;
    most?: number;
  }

  let {
    onchange,
    pinned = 0,
    fewest = pinned,
    most = MAX_DRAWN,
    segments,
    unit = 'number',
    svg = $bindable(),
    ...board
  }: Props = $props();

  const GRIP_WIDTH = 16;
  const SHORTEST_MIDDLE = 18;
  const NEW_STEPS = 4;
  let picked = $state(0);
  let drag: { index: number; from: Segment; grip?: Grip; x: number; range: Segment } | undefined =
    $state.raw();
  let hasMoved = false;

  const range = $derived(drag?.range ?? editingRange(segments, unit, board.ends));
  const step = $derived(editingStep(range, unit));
  // A new booking ends on a step as it is written, which is one minute on if ends are exclusive.
  const shortfall = $derived(step === 1 || board.ends === 'exclusive' ? 1 : 0);
  const selected = $derived(Math.min(Math.max(picked, pinned), segments.length - 1));
  // The grips may be worked out once more after the last segment has gone.
  const chosen = $derived(segments[selected] ?? range);
  const canEdit = $derived(onchange !== undefined && selected >= pinned);
  const canAdd = $derived(onchange !== undefined && segments.length < most);

  function put(index: number, segment: Segment): void {
    const before = segments[index];
    if (before?.start === segment.start && before.end === segment.end) return;
    picked = index;
    onchange?.(replacedAt(segments, index, segment), drag !== undefined && hasMoved);
    hasMoved = true;
  }

  const nudge = (grip: Grip, by: number): void =>
    put(selected, reshape(chosen, grip, by, range, step));

  function oneStepAt(position: number): Segment {
    const start = Math.floor(Math.min(position, range.end + shortfall - step) / step) * step;
    return { start, end: start + step - shortfall };
  }

  const add = (at: number): void =>
    put(segments.length, reshape(oneStepAt(at), 'end', NEW_STEPS - 1, range, step));

  /** A drag on the empty last row draws a new segment. */
  function dragOf(index: number, { x, cell, tip, positionAt }: Layout): DragHandlers {
    return {
      start(at) {
        const from = segments[index] ?? oneStepAt(positionAt(at.x));
        const [left, right] = [x(from.start), x(from.end)];
        const reach = Math.min(tip, (right - left) / 4 - tip / 2);
        const middle = Math.max(right - left - 2 * reach, SHORTEST_MIDDLE);
        const aside = at.x - (left + right) / 2;
        const side = Math.abs(aside) <= middle / 2 ? 'whole' : aside < 0 ? 'start' : 'end';
        drag = { index, from, grip: index < segments.length ? side : undefined, x: at.x, range };
        [picked, hasMoved] = [index, false];
      },
      move(at) {
        if (!drag) return;
        const by = Math.round((at.x - drag.x) / (cell * step));
        const grip = drag.grip ?? (by < 0 ? 'start' : 'end');
        if (by !== 0 || hasMoved) put(drag.index, reshape(drag.from, grip, by, range, step));
      },
      end() {
        if (drag && !drag.grip && !hasMoved) add(drag.from.start);
        drag = undefined;
      },
    };
  }

  const grabbable = (index: number, layout: Layout) => ({
    ...draggable(dragOf(index, layout)),
    onpointercancel: () => (drag = undefined),
  });

  function onkeydown(event: KeyboardEvent): void {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (across) nudge(event.shiftKey ? 'end' : 'whole', across);
    else if (down) picked = selected + down;
    else return;
    event.preventDefault();
  }
</script>

{#snippet controls(layout: Layout)}
  {const { x, y, tip, rowHeight, width } = $derived(layout)}
  {const emptyRow = $derived(drag && !drag.grip ? drag.index : segments.length)}
  {#each segments as { start, end }, index (index)}
    {#if index >= pinned}
      <rect
        x={x(start) - tip - GRIP_WIDTH}
        y={y(index - 0.5)}
        width={x(end) - x(start) + 2 * (tip + GRIP_WIDTH)}
        height={rowHeight}
        fill="transparent"
        data-editing-aid
        {...grabbable(index, layout)}
      />
    {/if}
  {/each}
  {#if canAdd || drag}
    <g
      class="empty-row"
      data-editing-aid
      opacity={Number(emptyRow === segments.length)}
      {...grabbable(emptyRow, layout)}
    >
      <rect x="1" y={y(emptyRow - 0.42)} width={width - 2} height={rowHeight * 0.84} rx="5" />
      {#if rowHeight > 14}<text class="halo" x={width / 2} y={y(emptyRow) + 4}>
          Draw a new segment here
        </text>{/if}
    </g>
  {/if}
  {#if canEdit}
    {const { start, end } = $derived(chosen)}
    <g
      class="grips"
      data-editing-aid
      role="slider"
      tabindex="0"
      aria-label="Chosen segment. Left and right move it, with Shift its end. Up and down choose another."
      aria-valuemin={range.start}
      aria-valuemax={range.end}
      aria-valuenow={start}
      aria-valuetext={nameOf(chosen, board.ends, unit)}
      {onkeydown}
    >
      {#each [x(start) - tip, x(end) + tip] as side, at (at)}
        <rect x={side - 3} y={y(selected) - 10} width="6" height="20" rx="3" />
      {/each}
    </g>
  {/if}
{/snippet}

<Board
  {...board}
  {segments}
  {range}
  {unit}
  bind:svg
  rows={drag && !drag.grip ? drag.index + 1 : segments.length + Number(canAdd)}
  lookOf={(_, index) => (canEdit && index === selected ? 'chosen' : 'plain')}
  controls={onchange && controls}
/>
<div class="tools">
  {#each [['start', 'Start'], ['end', 'End']] as const as [grip, name], side (grip)}
    <span>
      <Button
        label="Move {grip} left"
        icon="back"
        iconOnly
        disabled={!canEdit}
        onclick={() => nudge(grip, -1)}
      />
      <span class="value">
        {name}
        <b>
          {canEdit ? showPosition(writtenEnds(chosen, board.ends)[side], unit) : '–'}
        </b>
      </span>
      <Button
        label="Move {grip} right"
        icon="forward"
        iconOnly
        disabled={!canEdit}
        onclick={() => nudge(grip, 1)}
      />
    </span>
  {/each}
  <span>
    <Button
      label="Next segment"
      disabled={!canEdit}
      onclick={() => (picked = (selected + 1) % segments.length)}
    />
    <Button
      label="Add"
      icon="plus"
      disabled={!canAdd}
      onclick={() => add(Math.round((range.start + range.end) / 2))}
    />
    <Button
      label="Remove"
      icon="minus"
      disabled={!canEdit || segments.length <= fewest}
      onclick={() => onchange?.(withoutAt(segments, selected), false)}
    />
  </span>
</div>

<style>
  .empty-row rect {
    fill: transparent;
    stroke: var(--line-strong);
    stroke-dasharray: 4 4;
  }
  .empty-row text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
  .grips {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 2;
    pointer-events: none;
  }
  .tools,
  .tools > span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
  }
  .tools {
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
  }
  .value {
    display: grid;
    min-width: 2.6rem;
    font-size: 0.85rem;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  @media print {
    .tools,
    .grips,
    .empty-row {
      display: none;
    }
  }
</style>
