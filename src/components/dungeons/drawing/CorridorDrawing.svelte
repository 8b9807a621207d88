<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { corridor } from '$lib/dungeons/examples/corridor.ts';
  import { fitGrid } from './plan/geometry.ts';
  import { keyStyles } from './plan/key-style.ts';
  import Key from './plan/Key.svelte';
  import Padlock from './plan/Padlock.svelte';
  import './plan/plan.css';
  import Token from './plan/Token.svelte';

  let { rooms }: { rooms: number } = $props();

  const [COLUMNS, LEAST_ROWS] = [13, 6];
  const plan = $derived(corridor(rooms, COLUMNS));
  const [style] = $derived(keyStyles(plan).values());
  const cells = $derived(
    [...plan.rooms].sort((a, b) => Number(a.name) - Number(b.name)).map(({ at }) => at),
  );
  const used = $derived(Math.ceil(rooms / COLUMNS));
  const rows = $derived(Math.max(LEAST_ROWS, used));
  const bounds = $derived({ left: -0.4, top: (used - rows) / 2, columns: COLUMNS + 0.8, rows });
</script>

<!-- Three strokes and not a hundred rooms, so that it keeps up with the slider. -->
<Stage
  label="A winding corridor of {rooms} rooms, with the lock at one end and its key at the other"
  height={290}
  narrowHeight={210}
  compactHeight={140}
>
  {#snippet children({ width, height })}
    {const grid = $derived(fitGrid(bounds, width, height))}
    {const points = $derived(cells.map(grid.centre))}
    {const path = $derived(`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`)}
    {const breadth = $derived(Math.min(grid.width, grid.height) - 8)}
    {const partitions = $derived(
      points.slice(1).map(({ x, y }, index) => {
        const [middleX, middleY] = [(x + points[index].x) / 2, (y + points[index].y) / 2];
        return y === points[index].y
          ? `M${middleX} ${y - breadth / 2}v${breadth}`
          : `M${x - breadth / 2} ${middleY}h${breadth}`;
      }),
    )}
    {const place = $derived(
      (room: number) =>
        `translate(${points[room].x} ${points[room].y}) scale(${Math.min(1, breadth / 22)})`,
    )}
    <g class="floor-plan" fill="none" stroke-linecap="square">
      <path d={path} stroke="var(--wall)" stroke-width={breadth + 5} />
      <path d={path} stroke="var(--floor)" stroke-width={breadth} />
      <path
        d={partitions.join('')}
        stroke="var(--wall)"
        stroke-width="2"
        stroke-linecap="butt"
        stroke-dasharray="{breadth / 4} {breadth / 2}"
      />
    </g>
    <g transform={place(0)}><Padlock {style} /></g>
    <g transform={place(1)}><Token /></g>
    <g transform={place(rooms - 1)}><Key {style} /></g>
  {/snippet}
</Stage>
