<script lang="ts">
  import type { Adventurer } from '$lib/dungeons/adventurer.ts';
  import { isKeyDoor } from '$lib/dungeons/dungeon.ts';
  import type { Grid, Link } from './geometry.ts';
  import { SMALL_KEY_STYLE, type KeyStyle } from './key-style.ts';
  import Padlock from './Padlock.svelte';

  interface Props {
    link: Link;
    grid: Grid;
    styles: ReadonlyMap<string, KeyStyle>;
    adventurer: Partial<Adventurer>;
  }

  let { link, grid, styles, adventurer }: Props = $props();
  const { from, to, exits, isStraight } = $derived(link);
  const usable = $derived(exits.filter((exit) => !exit.blocked));
  const ways = $derived(new Set(usable.map((exit) => (exit.to === to.name ? 1 : -1))));
  const size = $derived(Math.min(1, Math.min(grid.width, grid.height) / 66));
  const half = $derived(16 * size);

  // A doorway runs from wall to wall. A tunnel runs between stairs in the two nearest corners.
  const { middle, angle, length, ends } = $derived.by(() => {
    const [dx, dy] = [0, 1].map((axis) => Math.sign(to.at[axis] - from.at[axis]));
    const [one, other] = [grid.centre(from.at), grid.centre(to.at)];
    const inset = isStraight ? 0 : 9;
    const [x, y] = [grid.width / 2 - inset, grid.height / 2 - inset];
    const [sideX, sideY] = isStraight ? [0, 0] : [dx ? 0 : x, dy ? 0 : y];
    const a = { x: one.x + dx * x + sideX, y: one.y + dy * y + sideY };
    const b = { x: other.x - dx * x + sideX, y: other.y - dy * y + sideY };
    const span = Math.hypot(b.x - a.x, b.y - a.y);
    return {
      middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
      angle: ((isStraight ? Math.atan2(dy, dx) : Math.atan2(b.y - a.y, b.x - a.x)) * 180) / Math.PI,
      length: span,
      ends: [-span / 2, span / 2],
    };
  });

  const lockedRoom = $derived([to, from].find((room) => room.locked.length > 0));
  const isShut = $derived(
    [to, from].some((room) => room.locked.length > 0 && !adventurer.openRooms?.has(room.name)),
  );
  const isWaitingForVisit = $derived(
    usable.some(isKeyDoor) && adventurer.openDoors?.has(link.id) === false,
  );
  const tolls = $derived([
    ...(usable.some((exit) => exit.spends)
      ? [{ style: SMALL_KEY_STYLE, open: adventurer.paidDoors?.has(link.id) }]
      : []),
    ...[...new Set(usable.flatMap((exit) => exit.needs ?? []))].map((key) => ({
      style: styles.get(key),
      open: adventurer.keys?.has(key) && !isWaitingForVisit,
    })),
  ]);
</script>

<g transform="translate({middle.x} {middle.y})" data-mark={ways.size === 1 ? 'one-way' : undefined}>
  <g transform="rotate({angle})">
    {#if isStraight}
      <rect class="passage" x={ends[0] - 3.2} y={-half} width={length + 6.4} height={half * 2} />
      <path
        class="jambs"
        d="M{ends[0] - 4} {-half}h{length + 8}M{ends[0] - 4} {half}h{length + 8}"
      />
      {#if ways.size === 0}<path class="bars" d="M0 {-half}V{half}" />{/if}
      {#if lockedRoom}
        <g transform="translate(0 {-half})">
          <rect
            class="leaf glide"
            style:transform="rotate({isShut ? 0 : lockedRoom === to ? -152 : 152}deg)"
            x="-2.5"
            width="5"
            height={half * (isShut ? 2 : 1.3)}
            rx="1.5"
            fill={styles.get(lockedRoom.locked[0])?.colour}
          />
        </g>
      {/if}
    {:else}
      <path class="tunnel-bed" d="M{ends[0]} 0H{ends[1]}" />
      <path class={['tunnel', { blocked: ways.size === 0 }]} d="M{ends[0]} 0H{ends[1]}" />
      {#each ends as x, end (end)}<circle class="stairs" cx={x} r="4" />{/each}
    {/if}
    {#if ways.size === 1}
      <path
        class="arrow"
        d="M-8-3H0v-5L9 0 0 8V3H-8z"
        transform="scale({ways.has(1) ? size : -size} {size}) translate({tolls.length * 14})"
      />
    {/if}
  </g>
  {#each tolls as { style, open }, index (index)}
    <g transform="scale({size * 0.85}) translate(0 {(index - (tolls.length - 1) / 2) * 22})">
      <circle r="12.5" fill="var(--card)" />
      <Padlock {style} {open} />
    </g>
  {/each}
</g>
