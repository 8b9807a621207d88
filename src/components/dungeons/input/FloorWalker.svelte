<script lang="ts">
  import { costedExits, type PaintedFloor } from '$lib/dungeons/painted-floor.ts';
  import FloorDrawing from '../drawing/floor/FloorDrawing.svelte';
  import type { FloorScene } from '../drawing/floor/scene.ts';

  interface Props extends FloorScene {
    floor: PaintedFloor;
    route: readonly number[];
    /** Is given only a room next to the route's end. */
    onwalk: (room: number) => void;
  }

  let { floor, route, onwalk, ...scene }: Props = $props();

  const here = $derived(route[route.length - 1]);
  const offered = $derived(costedExits(floor).flatMap(([from, to]) => (from === here ? to : [])));

  function walk(room: number): void {
    if (offered.includes(room)) onwalk(room);
  }

  function walkByArrow(event: KeyboardEvent): void {
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -floor.columns,
      ArrowDown: floor.columns,
    }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    walk(here + step);
  }
</script>

<div role="presentation" onkeydown={walkByArrow}>
  <FloorDrawing {floor} {...scene} {route} {here} {offered} action="Go to" onpick={walk} />
</div>
