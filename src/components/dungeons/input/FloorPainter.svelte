<script lang="ts">
  import type { PaintedFloor } from '$lib/dungeons/painted-floor.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import type { FloorScene } from '../drawing/floor/scene.ts';
  import { painted, type Brush } from './brush.ts';
  import PassageTargets from './PassageTargets.svelte';

  interface Props extends FloorScene {
    floor: PaintedFloor;
    brush: Brush;
    tallest?: number;
    onchange: (floor: PaintedFloor) => void;
  }

  let { floor, brush, onchange, ...drawing }: Props = $props();

  function move(room: number): void {
    if (room !== floor.start && room !== floor.goal) onchange({ ...floor, [brush]: room });
  }
</script>

<FloorDrawing
  {floor}
  {...drawing}
  action="Move it to"
  onpick={typeof brush === 'number' ? undefined : move}
>
  {#snippet overlay(layout)}
    {#if typeof brush === 'number'}
      <PassageTargets
        {floor}
        {layout}
        action="Paint"
        sweeps
        onpick={(passage) => onchange(painted(floor, passage, Number(brush)))}
      />
    {/if}
  {/snippet}
</FloorDrawing>
