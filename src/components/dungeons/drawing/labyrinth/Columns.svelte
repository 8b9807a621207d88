<script lang="ts">
  import type { Point } from '$components/drawing/draggable.ts';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Arrival, Visits } from '$lib/dungeons/algorithms/graph-search.ts';
  import { exitsOf, type Labyrinth } from '$lib/dungeons/labyrinth.ts';

  interface Props {
    labyrinth: Labyrinth;
    visits: Visits;
    picked?: string;
    onpick: (room: string) => void;
  }

  let { labyrinth, visits, picked, onpick }: Props = $props();

  const MOST_IN_A_COLUMN = 7;
  const HEADING = 24;
  const arrivals = $derived([...visits.values()]);
  const columns = $derived(
    Array.from({ length: Math.max(...arrivals.map(({ moves }) => moves)) + 1 }, (_, moves) =>
      arrivals.filter((each) => each.moves === moves).map(({ room }) => room),
    ),
  );
  const doorways = $derived(
    arrivals.flatMap((from, at) =>
      arrivals
        .slice(at + 1)
        .filter((to) => exitsOf(labyrinth, from.room).includes(to.room))
        .map((to) => [from, to]),
    ),
  );
  const label = $derived(
    `The rooms by their moves. ${columns.map((rooms, moves) => `${moves}: ${rooms.join(', ')}.`).join(' ')}`,
  );

  function place({ room, moves }: Arrival, pitch: number, height: number): Point {
    const rooms = columns[moves];
    const [at, rows] = [rooms.indexOf(room), Math.min(rooms.length, MOST_IN_A_COLUMN)];
    const aside = Math.floor(at / rows) - (Math.ceil(rooms.length / rows) - 1) / 2;
    // Lone rooms go up and down in turn, so that they keep apart when the columns are narrow.
    const offset = (at % rows) - (rows - 1) / 2 + (pitch < 30 ? (moves % 2) / 2 - 0.25 : 0);
    const gap = Math.min(56, (height - HEADING - 8) / (rows + 0.5));
    return { x: (moves + 0.5) * pitch + aside * 26, y: (height + HEADING) / 2 + offset * gap };
  }

  function curve(from: Point, to: Point, skipped: number): string {
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const bend =
      skipped > 1
        ? `${x} ${y - Math.min(130, 40 + skipped * 12)}`
        : `${x + (skipped ? 0 : 34)} ${y}`;
    return `M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`;
  }
</script>

<Stage {label} height={250} narrowHeight={220} interactive>
  {#snippet children({ width, height })}
    {const pitch = $derived(width / columns.length)}
    {#each columns.keys() as moves (moves)}
      <rect
        x={moves * pitch + 1}
        width={pitch - 2}
        {height}
        rx="6"
        fill="var(--well)"
        data-mark="column"
      />
      <text x={(moves + 0.5) * pitch} y="17" text-anchor="middle" font-size="12">{moves}</text>
    {/each}
    {#each doorways as [from, to] (`${from.room} ${to.room}`)}
      {const skipped = $derived(to.moves - from.moves)}
      <path
        class={{ skips: skipped > 1 }}
        d={curve(place(from, pitch, height), place(to, pitch, height), skipped)}
      />
    {/each}
    {#each labyrinth.rooms.flatMap(({ name }) => visits.get(name) ?? []) as arrival (arrival.room)}
      {const { x, y } = $derived(place(arrival, pitch, height))}
      {const { room } = $derived(arrival)}
      <g
        class={['glide', { picked: room === picked, crown: room === labyrinth.goal }]}
        style:transform="translate({x}px, {y}px)"
        {...pickable(`Room ${room}`, () => onpick(room))}
      >
        <circle r="18" fill="transparent" />
        <circle class="room" r="11.5" />
        {#if room === labyrinth.goal}<path
            class="points"
            d="M-7-11-8-19-3.5-15 0-21 3.5-15 8-19 7-11z"
          />{/if}
        <text y="4.5" text-anchor="middle" font-weight="700">{[...room][0]}</text>
      </g>
    {/each}
  {/snippet}
</Stage>

<style>
  path {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.6;
    transition: d var(--move);
  }
  .skips {
    stroke: var(--rejected);
    stroke-width: 2.5;
    stroke-dasharray: 5 4;
  }
  .points {
    fill: #f2bd2c;
    stroke-width: 1;
  }
  .room {
    fill: var(--done-wash);
    stroke: var(--done);
    stroke-width: 1.5;
  }
  .picked .room {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 4;
  }
</style>
