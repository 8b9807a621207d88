<script lang="ts">
  import type { Snippet } from 'svelte';
  import OnceLive from '$components/drawing/OnceLive.svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import { describeFloor } from '$lib/dungeons/narrate/painted-floor.ts';
  import { roomNames, type PaintedFloor } from '$lib/dungeons/painted-floor.ts';
  import FloorMarks from './FloorMarks.svelte';
  import { layOutFloor, type FloorLayout } from './layout.ts';
  import type { FloorScene } from './scene.ts';

  interface Props extends FloorScene {
    floor: PaintedFloor;
    /** The most that it may take. */
    tallest?: number;
    onpick?: (room: number) => void;
    /** What picking does, for a screen reader. The room's name follows. */
    action?: string;
    /** The rooms that Tab stops at, if not all. */
    offered?: readonly number[];
    overlay?: Snippet<[FloorLayout]>;
  }

  let { floor, tallest = 350, onpick, action, offered, overlay, ...scene }: Props = $props();
  const heightAt = (pitch: number): number =>
    Math.min(tallest, Math.round((floor.rows - 0.48) * pitch + 28));
</script>

<Stage
  label={describeFloor(floor, scene.costs)}
  height={heightAt(72)}
  narrowHeight={heightAt(floor.columns > 6 ? 46 : floor.columns > 5 ? 54 : 66)}
  interactive={Boolean(onpick ?? overlay)}
>
  {#snippet children({ width, height })}
    {const layout = $derived(layOutFloor(floor, width, height))}
    {const size = $derived(layout.side * 1.6)}
    <FloorMarks {floor} {layout} {...scene} />
    <OnceLive>
      {#each onpick ? roomNames(floor) : [] as name, room (room)}
        {const { x, y } = $derived(layout.centre(room))}
        <rect
          class="floor-target"
          x={x - size / 2}
          y={y - size / 2}
          width={size}
          height={size}
          rx="8"
          {...pickable(`${action} ${name}`, () => onpick?.(room))}
          role="button"
          tabindex={offered?.includes(room) === false ? -1 : 0}
        />
      {/each}
    </OnceLive>
    {@render overlay?.(layout)}
  {/snippet}
</Stage>
