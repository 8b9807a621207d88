<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { boxAround, type Anchor, type Box, type Point } from '$components/trace/follow-layout.ts';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import { showSequence } from '$lib/layering/algorithms/steps.ts';
  import { tableOf } from '$lib/layering/deck.ts';
  import { pieceMeant, piecesOf, type Piece } from '$lib/layering/follow/scene.ts';
  import type { LayerPart } from '$lib/layering/follow/world.ts';
  import type { Sequence } from '$lib/layering/table.ts';
  import type { Fault } from '$lib/program-trace/follow/blame.ts';
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import type { Reading, Scene } from '$lib/program-trace/follow/run.ts';
  import type { Spot } from '$lib/program-trace/follow/world.ts';
  import Chip from '../Chip.svelte';
  import { getDeckContext } from '../deck-context.ts';
  import Sheet from '../Sheet.svelte';
  import {
    CHIP,
    INDEX_WIDTH,
    layOutGrid,
    PITCH,
    ROW,
    STRIP_HEIGHT,
    type TowerGrid,
  } from './tower-grid.ts';

  interface Props {
    sequence: Sequence;
    /** How many layers to make room for. */
    levels: number;
    scene: Scene<LayerPart>;
    fault?: Fault<LayerPart>;
    tallest: number;
  }

  let { sequence, levels, scene, fault, tallest }: Props = $props();

  const deckContext = getDeckContext();
  const { readings, parts } = $derived(scene);
  const pieces = $derived(piecesOf(sequence, parts, tableOf(deckContext.deck).length));
  const built = $derived(1 + (parts.at(-1)?.level ?? -1));
  const pointedAt = $derived(
    readings
      .filter(({ meaning }) => isLabel(meaning))
      .flatMap(({ marks }) => marks.filter(({ sort }) => sort === 'layer'))
      .map(({ id }) => Number(id)),
  );
  const tower = $derived({
    usual: levels + 1,
    now: Math.max(1, built, ...pointedAt.map((level) => level + 1)),
    focus: pointedAt.at(-1) ?? built,
  });
  const strip = $derived({
    length: sequence.length,
    focus: pieces.filter(({ level }) => level !== undefined).length,
  });
  const height = $derived(
    STRIP_HEIGHT +
      2 +
      ROW * Math.min(Math.max(3, levels + 1), Math.floor((tallest - STRIP_HEIGHT - 2) / ROW)),
  );

  const layerAt = (level: number): Piece[] => pieces.filter((piece) => piece.level === level);

  function pointOf({ place, level, slot = 0 }: Piece, grid: TowerGrid): Point | undefined {
    if (level === undefined) return grid.places.includes(place) ? grid.inStrip(place) : undefined;
    const fits = INDEX_WIDTH + grid.sheet + (slot + 1) * PITCH <= grid.columnWidth + 8;
    return fits && grid.levels.includes(level) ? grid.inTower(level, slot) : undefined;
  }

  function chipAnchor(at: Point | undefined, isInStrip: boolean): Anchor[] {
    if (!at) return [];
    const label = isInStrip
      ? { x: at.x, y: 9 }
      : { x: at.x + PITCH / 2 + 3, y: at.y, side: 1 as const };
    const badges = { x: at.x - CHIP / 2 - 3, y: at.y - CHIP / 2 + 5, width: PITCH };
    return [{ box: boxAround(at, CHIP + 4), ring: 5, label, keepsToRow: true, badges }];
  }

  function anchorOf({ sort, id }: Spot, reading: Reading, grid: TowerGrid): Anchor[] {
    const number = Number(id);
    if (sort === 'place')
      return chipAnchor(grid.places.includes(number) ? grid.inStrip(number) : undefined, true);
    if (sort === 'pattern') {
      const meant = isLabel(reading.meaning)
        ? [pieceMeant(number, reading, sequence, pieces) ?? []].flat()
        : pieces.filter(({ pattern }) => pattern === number);
      return meant.flatMap((piece) => chipAnchor(pointOf(piece, grid), piece.level === undefined));
    }
    if (!grid.levels.includes(number)) return [];
    const { x, y } = grid.row(number);
    const box = { x: x + 1, y: y - ROW / 2, width: grid.columnWidth - 4, height: ROW };
    const end = grid.inTower(number, layerAt(number).length).x - PITCH / 2 + 4;
    return [
      {
        box,
        ring: 7,
        keepsToRow: true,
        label: { x: box.x + box.width - 4, y, side: -1 },
        badges: { x: end, y, width: 50 },
      },
    ];
  }

  const isAtFault = ({ pattern, level }: Piece): boolean =>
    fault !== undefined &&
    fault.isMade &&
    fault.part.pattern === pattern &&
    fault.part.level === level;

  /** Each chip's number, and each layer's. Labels keep off the whole chip. */
  function textBoxes(grid: TowerGrid, size: number, shift: number): Box[] {
    return [
      ...pieces
        .flatMap((piece) => pointOf(piece, grid) ?? [])
        .map(({ x, y }) => boxAround({ x: x + shift, y: y + shift }, size)),
      ...grid.levels.map((level) => ({
        ...boxAround(grid.row(level), 0, 14),
        width: INDEX_WIDTH - 2,
      })),
    ];
  }
</script>

<Stage label="The sequence is {showSequence(sequence)}." {height}>
  {#snippet children(size)}
    {const grid = $derived(layOutGrid(size, tower, strip))}
    {#each grid.places as place (place)}
      {const { x, y } = $derived(grid.inStrip(place))}
      <g class="glide" style:transform="translate({x}px, {y}px)">
        <rect class="gap" {...boxAround({ x: 0, y: 0 }, CHIP - 1)} rx="4" />
        {#if pieces[place].level !== undefined}<text class="gone" x="4" y="9">
            {sequence[place]}
          </text>{/if}
      </g>
    {/each}
    {#each grid.levels as level (level)}
      {const { x, y } = $derived(grid.row(level))}
      <g class="glide" style:transform="translate({x}px, {y}px)">
        <rect
          class={level < built ? 'shelf' : 'gap'}
          x="2"
          y={1 - ROW / 2}
          width={grid.columnWidth - 6}
          height={ROW - 2}
          rx="6"
        />
        <text class="gone" x={INDEX_WIDTH / 2 + 2} y="4">{level}</text>
      </g>
    {/each}
    {#each grid.sheet ? grid.levels.filter((level) => level < built) : [] as level (level)}
      {const { x, y } = $derived(grid.row(level))}
      <Sheet
        patterns={layerAt(level).map(({ pattern }) => pattern)}
        left={x + INDEX_WIDTH}
        {y}
        width={grid.sheet - 4}
        depth={ROW + 2}
      />
    {/each}
    {#if fault && !fault.isMade && fault.part.level < tower.usual}
      {const { level } = $derived(fault.part)}
      <rect
        class="gap wrong"
        {...boxAround(grid.inTower(level, layerAt(level).length), CHIP)}
        rx="4"
      />
    {/if}
    {#each pieces as piece (piece.place)}
      {const at = $derived(pointOf(piece, grid))}
      {#if at}<Chip
          pattern={piece.pattern}
          size={CHIP}
          {...at}
          state={isAtFault(piece) ? 'blocks' : undefined}
        />{/if}
    {/each}
    <FollowMarks
      {readings}
      anchorOf={(spot, reading) => anchorOf(spot, reading, grid)}
      obstacles={textBoxes(grid, 12, CHIP / 2 - 4)}
      pictures={textBoxes(grid, CHIP + 2, 1)}
      {size}
    />
  {/snippet}
</Stage>

<style>
  .gap {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 3 3;
  }
  .wrong {
    fill: var(--rejected-wash);
    stroke: var(--rejected);
    stroke-width: 2;
  }
  .shelf {
    fill: var(--well);
  }
  .gone {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: middle;
  }
</style>
