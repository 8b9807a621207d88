<script lang="ts">
  import OnceLive from '$components/drawing/OnceLive.svelte';
  import { pickable } from '$components/drawing/pickable.ts';
  import {
    cellOf,
    passagesOf,
    ROCK,
    roomName,
    type PaintedFloor,
  } from '$lib/dungeons/painted-floor.ts';
  import { at, type FloorLayout } from '../drawing/floor/layout.ts';

  interface Props {
    floor: PaintedFloor;
    layout: FloorLayout;
    /** What picking does, for a screen reader. */
    action: string;
    /** Is given the passage's place in `passagesOf`. */
    onpick: (passage: number) => void;
    /** True if a mouse that is held down picks each passage that it crosses. */
    sweeps?: boolean;
  }

  let { floor, layout, action, onpick, sweeps = false }: Props = $props();

  const passages = $derived(passagesOf(floor));
  /** On a grid twice as fine, which has the rooms at its even places. */
  const places = $derived(
    passages.map(([one, other]) =>
      [0, 1].map((axis) => cellOf(floor, one)[axis] + cellOf(floor, other)[axis]),
    ),
  );
  let focused = $state(0);
  const reach = $derived({ x: layout.pitch.x / 2, y: layout.pitch.y / 2 });

  // Tab stops at one passage, and the arrow keys lead to the others.
  function moveFocus(event: KeyboardEvent & { currentTarget: SVGGElement }): void {
    const [x, y] = places[focused];
    const aside = y % 2 > 0 ? 1 : -1;
    const upOrDown = (dy: number): number[][] => [
      [x + aside, y + dy],
      [x - aside, y + dy],
      [x, y + 2 * dy],
    ];
    const wanted = {
      ArrowLeft: [[x - 2, y]],
      ArrowRight: [[x + 2, y]],
      ArrowUp: upOrDown(-1),
      ArrowDown: upOrDown(1),
    }[event.key];
    if (!wanted || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = wanted
      .map((place) => places.findIndex((each) => String(each) === String(place)))
      .find((index) => index >= 0);
    if (next !== undefined) (event.currentTarget.children[next] as SVGElement).focus();
  }

  function sweep({ buttons, pointerType }: PointerEvent, passage: number): void {
    if (sweeps && buttons === 1 && pointerType === 'mouse') onpick(passage);
  }
</script>

<g role="presentation" onkeydown={moveFocus}>
  <OnceLive>
    {#each passages as [one, other], index (index)}
      {const now = $derived(floor.paint[index] === ROCK ? 'rock' : `cost ${floor.paint[index]}`)}
      <path
        class="floor-target"
        d="M{-reach.x} 0 0 {-reach.y}L{reach.x} 0 0 {reach.y}z"
        transform={at(layout.between(one, other))}
        {...pickable(`${action} ${roomName(floor, one)} to ${roomName(floor, other)}, ${now}`, () =>
          onpick(index),
        )}
        role="button"
        tabindex={index === Math.min(focused, passages.length - 1) ? 0 : -1}
        onfocus={() => (focused = index)}
        onpointerdown={(event) => sweep(event, index)}
        onpointerenter={(event) => sweep(event, index)}
      />
    {/each}
  </OnceLive>
</g>
