<script lang="ts">
  import { boxAround, type Anchor, type Box } from '$components/trace/follow-layout.ts';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { heldKeys, idsOf, keyHolder, routeIn } from '$lib/dungeons/follow/scene.ts';
  import type { Fault } from '$lib/program-trace/follow/blame.ts';
  import { isLabel, type Mark } from '$lib/program-trace/follow/read-value.ts';
  import type { Reading, Scene } from '$lib/program-trace/follow/run.ts';
  import type { Grid } from '../plan/geometry.ts';
  import PlanDrawing from '../plan/PlanDrawing.svelte';
  import { nameLines } from '../plan/room-art.ts';
  import type { Look } from '../plan/scene.ts';

  interface Props {
    plan: FloorPlan;
    scene: Scene<string>;
    walks: boolean;
    tallest: number;
    fault?: Fault<string>;
  }

  let { plan, scene, walks, tallest, fault }: Props = $props();

  const MOVES_DRAWN = 10;
  /** A lower room has its name at the top, and so its badges go at the bottom. */
  const ROOMY_HEIGHT = 62;
  const { readings, parts } = $derived(scene);
  const named = $derived(new Map(plan.rooms.map((room) => [room.name, room])));
  const route = $derived(walks ? routeIn(plan, scene) : []);
  // Through text, so that no door or key is drawn again while the same keys are held.
  const keyText = $derived(JSON.stringify([...heldKeys(scene)].sort()));
  const keys = $derived(new Set<string>(JSON.parse(keyText)));
  const openRooms = $derived(
    new Set(
      plan.rooms
        .filter(({ locked }) => locked.some((key) => keys.has(key)))
        .map(({ name }) => name),
    ),
  );
  const holder = $derived(keyHolder(scene));
  const inHand = $derived(
    readings
      .filter(({ meaning, varies }) => isLabel(meaning) && varies)
      .flatMap((each) => idsOf(each, 'room'))
      .at(0),
  );
  const adventurer = $derived({ keys, openRooms, room: route.at(-1) });
  const visited = $derived(new Set(walks ? route : parts));
  /** Each room's place in the answer. Of a long walk, only the latest moves are numbered. */
  const places = $derived(
    new Map(
      (walks ? [...route.entries()].slice(-MOVES_DRAWN) : [...parts.entries()]).map(
        ([at, name]) => [name, at],
      ),
    ),
  );

  function look(name: string): Look | undefined {
    if (name === fault?.part) return { tone: 'rejected' };
    const badge = places.get(name);
    if (name === inHand) return { tone: 'current', badge };
    return visited.has(name) ? { tone: 'done', badge } : undefined;
  }

  function anchorOf(
    { sort, id, note }: Mark,
    reading: Reading,
    { centre, width, height }: Grid,
  ): Anchor | undefined {
    if (sort === 'key') {
      const room = plan.rooms.find((each) => each.keys.includes(String(id)));
      // Held keys are lit in the legend, and a list of keys in a room is already drawn there.
      if (!room || reading === holder || reading.isInput) return undefined;
      const { x, y } = centre(room.at);
      const key = { x, y: y + height * 0.23 };
      return {
        box: boxAround(key, 28, 16),
        ring: 8,
        label: { x: x + 17, y: key.y, side: 1 },
        badges: { x: x + 13, y: key.y, width: 34 },
      };
    }
    const room = named.get(String(id));
    // A list that keeps step with the answer would only repeat its numbers.
    const repeats =
      reading.meaning.as === 'many' &&
      note !== undefined &&
      note === String(places.get(String(id)));
    if (!room || (repeats && !reading.isInput)) return undefined;
    const { x, y } = centre(room.at);
    return {
      box: boxAround({ x, y }, width, height),
      ring: reading.varies && id !== inHand ? 2 : undefined,
      label: { x, y: y + height / 2 - 9 },
      badges:
        height < ROOMY_HEIGHT
          ? { x: x + width / 2 - 2, y: y + height / 2 - 9, width: 4 - width }
          : { x: x - width / 2 + 3, y: y - height / 2 + 8, width: width - 4 },
    };
  }

  function tokenBoxes({ centre, height }: Grid): Box[] {
    const room = named.get(adventurer.room ?? '');
    if (!room) return [];
    const { x, y } = centre(room.at);
    return [boxAround({ x, y: y + height * 0.23 }, 14, 16)];
  }

  /** Each room's name, and the number in its corner. */
  function textBoxes({ centre, width, height }: Grid): Box[] {
    return plan.rooms.flatMap(({ name, at }) => {
      const { x, y } = centre(at);
      const lines = nameLines(name, width - 7, height >= ROOMY_HEIGHT);
      const length = Math.max(...lines.map((line) => line.length)) * 6.4;
      const bottom = y + (height < 42 ? 4 : height < ROOMY_HEIGHT ? -height * 0.1 : -3) + 2;
      const boxes = [
        {
          x: x - length / 2,
          y: bottom - lines.length * 12 + 1,
          width: length,
          height: lines.length * 12 - 1,
        },
      ];
      const corner = {
        x: x - width / 2 - 1,
        y: height < ROOMY_HEIGHT ? y + height / 2 - 16 : y - height / 2 - 1,
      };
      const badge = visited.has(name) || name === fault?.part ? String(places.get(name) ?? 0) : '';
      return badge ? [...boxes, { ...corner, width: 12 + badge.length * 6, height: 17 }] : boxes;
    });
  }
</script>

<div class="rooms" style:--tallest="{tallest}px">
  <PlanDrawing
    {plan}
    {adventurer}
    {look}
    route={route.slice(-MOVES_DRAWN)}
    follow={inHand}
    heights={[tallest - 10, tallest - 10]}
    legend={false}
  >
    {#snippet overlay(grid)}
      {const { left, top, columns, rows } = $derived(grid.bounds)}
      {const middle = $derived(grid.centre([left + (columns - 1) / 2, top + (rows - 1) / 2]))}
      <FollowMarks
        {readings}
        anchorOf={(spot, reading) => anchorOf(spot, reading, grid)}
        obstacles={textBoxes(grid)}
        pictures={tokenBoxes(grid)}
        size={{ width: 2 * middle.x, height: 2 * middle.y }}
      />
    {/snippet}
  </PlanDrawing>
</div>

<style>
  .rooms :global(.plan-scroll) {
    max-height: var(--tallest);
  }
  .rooms :global(.plan-heading) {
    font-size: 0.75rem;
    line-height: 1.2;
  }
</style>
