<script lang="ts">
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import {
    clockAt,
    freeAt,
    HALF_HOURS,
    hoursOf,
    ROOMS,
    type Talk,
  } from '$lib/cutting/exercises/most-talks.ts';

  interface Props {
    day: readonly Talk[];
    chosen: readonly number[];
    refused?: number;
    onpick?: (talk: number) => void;
  }

  let { day, chosen, refused, onpick }: Props = $props();

  const [TOP, HALF_HOUR, CLOCK, WIDEST] = [50, 19, 38, 560];
  const HOURS = Array.from({ length: HALF_HOURS / 2 + 1 }, (_, hour) => 2 * hour);
  const ROOFS = [
    'M-22 0v-3h4v-11h-4L0 -26l22 12h-4v11h4v3zM-12 -13v10h5v-10zM-2.5 -13v10h5v-10zM7 -13v10h5v-10z',
    'M-20 0v-22h7v22zM-11 0v-26h8v26zM-1 0v-19h6v19zM14 0l-7 -22l7 -2l7 22z',
    'M-23 0l4 -11L-1 -21v-8l10 3l-8 2v3l18 10l4 11H6L0 -12L-6 0z',
    'M-19 0v-7a19 19 0 0 1 23 -18.6l-5 9l6 4l6 -10a19 19 0 0 1 8 15.6v7H4v-7h-8v7zM3 -17l11 -12l3 3l-11 12z',
  ];
  const y = (time: number): number => TOP + time * HALF_HOUR;
  const now = $derived(freeAt(day, chosen));
  const label = $derived(
    `A timetable: ${day.map((talk) => `${talk.name}, ${hoursOf(talk)}`).join('; ')}.`,
  );
</script>

<Stage {label} height={y(HALF_HOURS) + 10} interactive={onpick !== undefined}>
  {#snippet children({ width, narrow })}
    {const gutter = $derived(narrow ? 0 : CLOCK)}
    {const span = $derived(Math.min(width, WIDEST))}
    {const column = $derived((span - gutter) / ROOMS.length)}
    <g transform="translate({(width - span) / 2})">
      <g aria-hidden="true">
        {#each HOURS as time (time)}
          <path d="M{gutter} {y(time)}H{span}" stroke="var(--line)" />
          {#if !narrow}<text class="clock" x={CLOCK - 4} y={y(time) + 4}>{clockAt(time)}</text>{/if}
        {/each}
        {#each ROOMS as room, index (room)}
          <g transform="translate({gutter + (index + 0.5) * column} 29)">
            <path d={ROOFS[index]} fill="var(--kind-{index + 1})" fill-rule="evenodd" />
            <text y="14" font-weight="700">{room}</text>
          </g>
        {/each}
      </g>
      {#if now > 0}
        <g class="glide" style:transform="translateY({y(now)}px)">
          <path d="M{gutter} 0H{span}" stroke="var(--current)" stroke-width="2" />
          <circle cx={gutter + 3} r="3.5" fill="var(--current)" />
        </g>
      {/if}
      {#each day as talk, index (index)}
        {const isSeen = $derived(chosen.includes(index))}
        {const isOver = $derived(!isSeen && talk.start < now)}
        {const height = $derived((talk.end - talk.start) * HALF_HOUR - 2)}
        <g
          class={['talk', { seen: isSeen, over: isOver, refused: index === refused }]}
          style:--room="var(--kind-{talk.room + 1})"
          transform="translate({gutter + talk.room * column + 2} {y(talk.start) + 1})"
          {...pickable(
            `${talk.name}, ${hoursOf(talk)}`,
            onpick && !isSeen && !isOver ? () => onpick(index) : undefined,
          )}
        >
          <rect width={column - 4} {height} rx="7" />
          <text x={column / 2 - 2} y={height / 2 - 2} class="name">
            {`${isSeen ? '✓ ' : index === refused ? '× ' : ''}${talk.name} `}
          </text>
          <text x={column / 2 - 2} y={height / 2 + 12}>{hoursOf(talk)}</text>
        </g>
      {/each}
    </g>
  {/snippet}
</Stage>

<style>
  text {
    font-size: 12px;
    text-anchor: middle;
  }
  .clock {
    fill: var(--ink-soft);
    text-anchor: end;
  }
  .name {
    font-size: 14px;
    font-weight: 700;
  }
  rect {
    fill: var(--well);
    stroke: var(--room);
    stroke-width: 1.5;
  }
  .seen rect {
    fill: var(--done-wash);
    stroke: var(--done);
    stroke-width: 3;
  }
  .refused rect {
    fill: var(--rejected-wash);
    stroke: var(--rejected);
  }
  .over rect {
    fill: var(--card);
    stroke: var(--line-strong);
    stroke-dasharray: 2 4;
  }
  .over text {
    fill: var(--ink-soft);
    font-weight: 400;
  }
</style>
