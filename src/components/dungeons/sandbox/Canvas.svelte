<script lang="ts">
  import { draggable, type Point } from '$components/drawing/draggable.ts';
  import { pickable } from '$components/drawing/pickable.ts';
  import type { Cell } from '$lib/dungeons/dungeon.ts';
  import { addRoom, freshName, moveRoom, roomAt } from '$lib/dungeons/edit-plan.ts';
  import { COMPASS } from '$lib/dungeons/floor-plan.ts';
  import PlanDrawing from '../drawing/plan/PlanDrawing.svelte';
  import type { Grid } from '../drawing/plan/geometry.ts';
  import type { Scene } from '../drawing/plan/scene.ts';
  import type { DungeonEditor } from './editor.svelte.ts';

  interface Props extends Scene {
    editor: DungeonEditor;
    /** False while the picture is being saved. */
    handles: boolean;
    svg?: SVGSVGElement;
  }

  let { editor, handles, look, route, svg = $bindable() }: Props = $props();
  const { plan, room } = $derived(editor);
  let dragged: Cell | undefined = $state.raw();

  const beside = (dx: number, dy: number): Cell => [room.at[0] + dx, room.at[1] + dy];
  const moveTo = (cell: Cell): void => editor.edit((plan) => moveRoom(plan, room.name, cell));

  function add(cell: Cell): void {
    const name = freshName(plan);
    editor.edit((plan) => addRoom(plan, name, cell, room.name), name);
    svg?.querySelector<SVGElement>('[data-draggable]')?.focus();
  }

  function cellUnder(grid: Grid, { x, y }: Point): Cell {
    const centre = grid.centre(room.at);
    return beside(
      Math.round((x - centre.x) / grid.width),
      Math.round((y - centre.y) / grid.height),
    );
  }

  function drop(): void {
    if (dragged && String(dragged) !== String(room.at)) moveTo(dragged);
    dragged = undefined;
  }
</script>

<PlanDrawing
  {plan}
  {route}
  border={0.36}
  follow={room.name}
  heights={[440, 330]}
  adventurer={{ room: plan.start }}
  look={(name) => (handles && name === room.name ? { tone: 'current' } : look?.(name))}
  action="Select"
  onpick={(name) => editor.select(name)}
  bind:svg
>
  {#snippet overlay(grid)}
    {#if handles}
      {const { x, y } = $derived(grid.centre(room.at))}
      {#each COMPASS.filter(([, step]) => !roomAt(plan, beside(...step))) as [side, [dx, dy]] (side)}
        <g
          transform="translate({x + dx * (grid.width / 2 + 11)} {y + dy * (grid.height / 2 + 11)})"
          {...pickable(`Add a room to the ${side}`, () => add(beside(dx, dy)))}
        >
          <circle r="19" fill="transparent" />
          <circle r="11" fill="var(--accent)" stroke="var(--card)" stroke-width="2" />
          <path d="M-5 0H5M0-5V5" stroke="var(--card)" stroke-width="2" />
        </g>
      {/each}
      {const held = $derived(grid.centre(dragged ?? room.at))}
      <rect
        x={held.x - grid.width / 2 + 8}
        y={held.y - grid.height / 2 + 8}
        width={grid.width - 16}
        height={grid.height - 16}
        fill={dragged ? 'var(--current)' : 'transparent'}
        fill-opacity="0.3"
        role="button"
        tabindex="0"
        aria-label="Move {room.name} with the arrow keys"
        onpointercancel={() => (dragged = undefined)}
        {...draggable({
          move: (point) => (dragged = cellUnder(grid, point)),
          end: drop,
          movesFreely: true,
          nudge: (dx, dy) => moveTo(beside(dx, dy)),
        })}
      />
    {/if}
  {/snippet}
</PlanDrawing>
