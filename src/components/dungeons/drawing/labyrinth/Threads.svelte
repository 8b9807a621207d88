<script lang="ts">
  import type { Point } from '$components/drawing/draggable.ts';
  import type { Visits } from '$lib/dungeons/algorithms/graph-search.ts';
  import type { Labyrinth } from '$lib/dungeons/labyrinth.ts';
  import type { Grid } from '../plan/geometry.ts';

  interface Props {
    labyrinth: Labyrinth;
    grid: Grid;
    /** Each gets an arrow to its parent. */
    visits?: Visits;
    route?: readonly string[];
    /** A second route, dotted. */
    better?: readonly string[];
  }

  let { labyrinth, grid, visits, route = [], better = [] }: Props = $props();

  const centres = $derived(new Map(labyrinth.rooms.map(({ name, at }) => [name, grid.centre(at)])));
  const scale = $derived(Math.min(1, grid.width / 56, grid.height / 50));
  const through = (rooms: readonly string[]): string =>
    rooms
      .flatMap((room) => centres.get(room) ?? [])
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');

  /** On the wall of `from`, pointing at `to`. */
  function onWall(from: Point, to: Point): string {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = 0.5 / Math.max(Math.abs(dx) / grid.width, Math.abs(dy) / grid.height);
    return `translate(${from.x + dx * share} ${from.y + dy * share}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI}) scale(${scale})`;
  }
</script>

<g fill="none" stroke-linecap="round" stroke-linejoin="round">
  <polyline
    points={through(route)}
    stroke="#f2b11c"
    stroke-width={13 * scale}
    opacity={scale < 0.8 ? 0.45 : 0.65}
    data-mark="route"
  />
  <polyline
    points={through(better)}
    stroke="var(--rejected)"
    stroke-width="5"
    stroke-dasharray="0.1 9"
  />
  {#each visits?.values() ?? [] as { room, parent } (room)}
    {const from = $derived(centres.get(room))}
    {const to = $derived(parent === undefined ? undefined : centres.get(parent))}
    {#if from && to}
      <path
        d="M-12 0H11M5-5l6 5-6 5"
        stroke="var(--done)"
        stroke-width="2.6"
        transform={onWall(from, to)}
        data-mark="parent"
      />
    {/if}
  {/each}
</g>
