<script lang="ts">
  import {
    BARE,
    columnName,
    isSlide,
    MUD,
    passagesOf,
    ROCK,
    roomNames,
    STAIRS,
    type PaintedFloor,
  } from '$lib/dungeons/painted-floor.ts';
  import Token from '../plan/Token.svelte';
  import './floor.css';
  import { at, type FloorLayout } from './layout.ts';
  import type { FloorScene } from './scene.ts';
  import Terrain from './Terrain.svelte';

  interface Props extends FloorScene {
    floor: PaintedFloor;
    layout: FloorLayout;
  }

  let {
    floor,
    layout,
    costs = [],
    parents = [],
    tone,
    route = [],
    other = [],
    here,
  }: Props = $props();
  const id = $props.id();

  // Moss, toadstools, a skull and a crack. The other pillars are plain.
  const ORNAMENTS = [
    'M-6 4l-2-5M-5 4v-7M-4 4l2-5M3 6 2 2M4 6l2-5',
    'M-7 0a4.5 4.5 0 0 1 9 0zM-2.5 0v6M3 3a2.5 2.5 0 0 1 5 0zM5.5 3v3',
    'M-3 5V2a5 5 0 1 1 6 0v3zM-2-2v1M2-2v1M0 3v2',
    'M-7-6l4 4-1 3 6 2 2 4M-4 1l-3 3',
  ];
  const COURSE = 11;
  const { box, pitch, side, isTiny, centre, between } = $derived(layout);
  const scale = $derived(Math.round((side / 29) * 64) / 64);
  const rooms = $derived([...roomNames(floor).keys()]);
  const passages = $derived(
    passagesOf(floor)
      .map((ends, index) => ({
        ends,
        index,
        cost: floor.paint[index],
        slides: isSlide(floor, ends),
      }))
      .filter(({ cost, slides }) => slides || cost !== ROCK),
  );
  const terrains = $derived(new Set(floor.paint.filter((cost) => cost > BARE)));
  /** The rock between four rooms, by the room at its top left. */
  const pillars = $derived(
    rooms.filter((room) => (room + 1) % floor.columns > 0 && room + floor.columns < rooms.length),
  );
  const isMarked = (room: number): boolean =>
    !!tone?.(room) || parents[room] >= 0 || room === floor.goal || Number.isFinite(costs[room]);
  const token = $derived(centre(here ?? floor.start));

  const through = (path: readonly number[]): string =>
    path.map((room, step) => `${step ? 'L' : 'M'}${centre(room).x} ${centre(room).y}`).join('');
  const corridors = $derived(passages.map(({ ends }) => through(ends)).join(''));
  const square = (inset: number): Record<string, number> => ({
    x: inset - side / 2,
    y: inset - side / 2,
    width: side - 2 * inset,
    height: side - 2 * inset,
    rx: 4 * scale,
  });
  function turn(from: number, to: number): string {
    const [a, b] = [centre(from), centre(to)];
    return `rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI})`;
  }

  /** Courses of stone blocks. A course's joints are the thin dashes of a line as high as it is. */
  const courses = $derived(
    Array.from({ length: Math.ceil((box.height - 3) / COURSE) }, (_, row) => ({
      top: row * COURSE,
      high: Math.min(COURSE, box.height - row * COURSE),
      first: 8.5 + ((row * COURSE) % 23),
    })),
  );
  const jointsOf = ({ top, high, first }: (typeof courses)[number]): string =>
    `M${first} ${top + high / 2}H${box.width - 4}`;
  const beds = $derived(courses.slice(1).map(({ top }) => `M2 ${top}h${box.width - 4}`));
  const lowest = $derived(courses[courses.length - 1]);
</script>

<g class={['painted-floor', { tiny: isTiny }]} aria-hidden="true">
  <defs>
    {#each terrains as cost (cost)}<g id="{id}-{cost}"><Terrain {cost} /></g>{/each}
  </defs>
  <rect class="rock" {...box} rx="9" />
  <g class="masonry" transform={at(box)} stroke-dasharray="1 22">
    <path d={beds.join('')} stroke-dasharray="none" />
    <path d={courses.slice(0, -1).map(jointsOf).join('')} stroke-width={COURSE} />
    <path d={jointsOf(lowest)} stroke-width={lowest.high} />
  </g>
  {#each isTiny ? [] : pillars as room (room)}
    {const kind = $derived((room * 5 + Math.floor(room / floor.columns)) % 7)}
    <path
      class={['ornament', { moss: kind < 2 }]}
      d={ORNAMENTS[kind]}
      transform="{at(between(room, room + floor.columns + 1))} scale({scale})"
    />
  {/each}
  <path class="edge" d={corridors} stroke-width={20 * scale + 4} />
  {#each rooms as room (room)}<rect
      class="room-edge"
      {...square(-2)}
      transform={at(centre(room))}
    />{/each}
  <path class="corridor" d={corridors} stroke-width={20 * scale} />
  {#each rooms as room (room)}
    <g transform={at(centre(room))} data-tone={tone?.(room)} data-mark={tone?.(room)}>
      <rect class="room glide" {...square(0)} />
      <path class="tiles" d="M{-side / 2} 0h{side}M0 {-side / 2}v{side}" />
    </g>
  {/each}
  <path class="route" d={through(route)} stroke-width={9 * scale} data-mark="route" />
  <g class="other" stroke-dasharray="0.1 {8.5 * scale}">
    <path d={through(other)} stroke="var(--card)" stroke-width={8 * scale} />
    <path d={through(other)} stroke-width={5 * scale} data-mark="other" />
  </g>
  {#each passages.filter(({ cost, slides }) => slides || cost > BARE) as { ends, index, cost, slides } (index)}
    {const [from, to, price] = $derived(slides && floor.slide ? floor.slide : [...ends, cost])}
    {const kind = $derived(
      slides ? 'slide' : cost > MUD + 1 ? 'toll' : cost > STAIRS ? 'mud' : 'stairs',
    )}
    <g class={kind} transform={at(between(from, to))} data-mark={kind}>
      <g transform="{turn(from, to)} scale({scale})">
        {#if slides}<path d="M-14-10H4v-4L18 0 4 14v-4H-14z" />{:else}<use
            href="#{id}-{cost}"
          />{/if}
      </g>
      {#if !isTiny}<text y="4.3">{String(price).replace('-', '−')}</text>{/if}
    </g>
  {/each}
  {#each rooms.filter(isMarked) as room (room)}
    {const cost = $derived(costs[room])}
    {const isNumbered = $derived(Number.isFinite(cost) && !isTiny)}
    <g transform={at(centre(room))} data-tone={tone?.(room)}>
      {#if tone?.(room)}<rect class="outline" {...square(1)} />{/if}
      {#if parents[room] >= 0 && !isTiny}
        <path
          class="parent"
          d="M{side / 2 - 2}-4.5l6.5 4.5-6.5 4.5z"
          transform={turn(room, parents[room])}
        />
      {/if}
      {#if room === floor.goal}
        <path
          class="crown"
          d="M-9 7-11-6-5-1 0-9 5-1 11-6 9 7z"
          transform={isNumbered
            ? `translate(${side * 0.36} ${-side / 2}) rotate(20) scale(${scale * 0.8})`
            : `scale(${scale * 1.05})`}
        />
      {/if}
      {#if isNumbered && room !== (here ?? floor.start)}<circle
          r={Math.min(10, side * 0.36)}
          fill="var(--ground)"
        /><text class="cost" y="5">
          {String(cost).replace('-', '−')}
        </text>{/if}
    </g>
  {/each}
  {#if !isTiny}
    {#each rooms.slice(0, floor.columns) as column (column)}
      <text class="axis" x={centre(column).x} y={box.y + 13}>{columnName(column)}</text>
    {/each}
    {#each rooms.slice(0, floor.rows) as row (row)}
      <text class="axis" x={box.x + 9} y={centre(0).y + row * pitch.y + 4}>{row + 1}</text>
    {/each}
  {/if}
  <g class="glide" style:transform="translate({token.x}px, {token.y + 1}px) scale({scale})">
    <Token />
  </g>
</g>
