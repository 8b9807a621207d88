<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '$components/drawing/draggable.ts';
  import { COMPASS, type PlacedRoom, type FloorPlan } from '$lib/dungeons/floor-plan.ts';
  import { hashText } from '$lib/hash.ts';
  import Doorway from './Doorway.svelte';
  import { furnitureOf } from './furniture.ts';
  import { linksOf, routePath, type Grid } from './geometry.ts';
  import { keyStyles } from './key-style.ts';
  import './plan.css';
  import { floorLines, floorOf, nameLines } from './room-art.ts';
  import RoomContents from './RoomContents.svelte';
  import type { Scene } from './scene.ts';
  import Token from './Token.svelte';

  interface Props extends Scene {
    plan: FloorPlan;
    grid: Grid;
    /** Drawn over the walls and under the names. */
    underlay?: Snippet<[Grid]>;
  }

  let { plan, grid, adventurer = {}, look, route = [], underlay }: Props = $props();

  const CROSS = '✕';
  const BADGES: Record<string, string | undefined> = { done: '✓', rejected: CROSS, far: CROSS };
  const { width, height } = $derived(grid);
  const styles = $derived(keyStyles(plan));
  const links = $derived(linksOf(plan).sort((a, b) => Number(b.isStraight) - Number(a.isStraight)));
  const named = $derived(new Map(plan.rooms.map((room) => [room.name, room])));
  const cells = $derived(new Set(plan.rooms.map(({ at }) => String(at))));
  const here = $derived(adventurer.room === undefined ? undefined : named.get(adventurer.room));
  // Most moves change none of these, and then no door or key is looked at again.
  const { keys, openRooms, paidDoors, emptied } = $derived(adventurer);
  // With a goal, nobody keeps track of the doors that need keys: holding the keys is enough.
  const hasGoal = $derived(plan.rooms.some((room) => room.goal));
  const openDoors = $derived(hasGoal ? undefined : adventurer.openDoors);
  const held = $derived({ keys, openRooms, paidDoors, openDoors, emptied });
  const isTiny = $derived(height < 42);
  const scale = $derived(Math.min(1, Math.max(0.72, height / 70)));
  const roomy = $derived(Math.min(1.25, height / 76, width / 84));
  const nameY = $derived(isTiny ? 4 : height < 62 ? -height * 0.1 : -3);
  const shelfY = $derived(isTiny ? 0 : height * 0.23);
  const hatch = $derived(floorLines('hatch', width, height));

  const place = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;
  const box = (inset: number): Record<string, number> => ({
    x: inset - width / 2,
    y: inset - height / 2,
    width: width - 2 * inset,
    height: height - 2 * inset,
  });

  function badgePlace(isInside: boolean): string {
    if (isInside && width >= 58) return `translate(${3 - width / 2} ${3 - height / 2})`;
    return `translate(${-width / 2 - 1} ${height < 62 ? height / 2 - 16 : -height / 2 - 1})`;
  }

  function showsThings({ name, locked, goal, keys, smallKeys }: PlacedRoom): boolean {
    const hasKey = keys.some((key) => !held.keys?.has(key));
    return Boolean(locked.length || goal || hasKey || (smallKeys && !held.emptied?.has(name)));
  }

  function windows({ name, at }: PlacedRoom): string {
    return COMPASS.filter(
      ([side, [x, y]]) => !cells.has(String([at[0] + x, at[1] + y])) && hashText(name + side) % 3,
    )
      .map(
        ([, [x, y]]) =>
          `M${(x * width) / 2 - y * 9} ${(y * height) / 2 - x * 9}l${y * 18} ${x * 18}`,
      )
      .join('');
  }

  const looks = $derived(plan.rooms.map(({ name }) => look?.(name)));
  const isCrowded = $derived(here !== undefined && !isTiny && showsThings(here));
  const routePoints = $derived(
    route.flatMap((name) => named.get(name) ?? []).map(({ at }) => grid.centre(at)),
  );
</script>

<g class={['floor-plan', { tiny: isTiny }]} aria-hidden="true">
  {#each plan.rooms as room, number (room.name)}
    {const { tone, shade = 0 } = $derived(looks[number] ?? {})}
    {const floor = $derived(floorOf(room.name))}
    {const isShut = $derived(room.locked.length > 0 && !held.openRooms?.has(room.name))}
    <g style:transform={place(grid.centre(room.at))} data-tone={tone} data-name={room.name}>
      <rect class="floor glide {floor}" {...box(0)} />
      <path class="grain" d={isTiny ? '' : floorLines(floor, width, height)} />
      {#if height >= 66 && width >= 66}
        <path
          class="furniture"
          d={furnitureOf(room.name)}
          transform="translate({width / 2 - 5} {5 - height / 2}) scale({-roomy} {roomy})"
        />
      {/if}
      <rect class="shade" {...box(0)} opacity={shade * 0.5} />
      {#if isShut}<path class="hatch" d={hatch} stroke={styles.get(room.locked[0])?.colour} />{/if}
      {#if tone}<rect class="outline" {...box(isTiny ? 3.5 : 5.5)} rx="2" />{/if}
    </g>
  {/each}
  {#each plan.rooms as room (room.name)}
    <g style:transform={place(grid.centre(room.at))}>
      <rect class="wall" {...box(0)} />
      {#if !isTiny}<path class="window" d={windows(room)} />{/if}
    </g>
  {/each}
  {#each links as link (link.id)}<Doorway {link} {grid} {styles} adventurer={held} />{/each}
  <path class="route" d={routePath(routePoints)} transform="translate(0 {height * 0.07})" />
  {@render underlay?.(grid)}
  {#each plan.rooms as room, number (room.name)}
    {const { tone, badge: given, badgeInside } = $derived(looks[number] ?? {})}
    {const badge = $derived(given ?? BADGES[String(tone)])}
    {const isShared = $derived(isCrowded && room === here)}
    {const lines = $derived(nameLines(room.name, width - (isTiny ? 2 : 7), height >= 62))}
    <g style:transform={place(grid.centre(room.at))} data-tone={tone}>
      {const isCrossedOut = $derived(isTiny && badge === CROSS)}
      {#if !isTiny || !(showsThings(room) || room === here || isCrossedOut)}
        {#each lines as line, index (index)}
          <text class="name" y={nameY + (index + 1 - lines.length) * 12}>{line}</text>
        {/each}
      {/if}
      <g
        class="glide"
        style:transform="translate({isShared ? width * 0.17 : 0}px, {shelfY}px) scale({scale})"
      >
        <RoomContents
          {room}
          width={(width * (isShared ? 0.5 : 0.86)) / scale}
          {styles}
          adventurer={held}
        />
      </g>
      {#if isCrossedOut}
        <text class="name" y={nameY}>{CROSS}</text>
      {:else if badge !== undefined && !isTiny}
        {const length = $derived(11 + String(badge).length * 6)}
        <g class="badge" transform={badgePlace(Boolean(badgeInside) && room.name.length === 1)}>
          <rect width={length} height="17" rx="6" />
          <text x={length / 2} y="13">{badge}</text>
        </g>
      {/if}
    </g>
  {/each}
  <!-- A new token when the plan is resized, so that it never glides in from outside. -->
  {#key grid.centre([0, 0]).x + width}
    {#if here}
      {const { x, y } = $derived(grid.centre(here.at))}
      <g
        class="glide"
        style:transform="{place({ x: x - (isCrowded ? width * 0.25 : 0), y: y + shelfY })} scale({scale})"
      >
        <Token />
      </g>
    {/if}
  {/key}
</g>
