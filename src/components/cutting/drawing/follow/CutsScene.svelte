<script lang="ts">
  import { colourOf, type Anchor, type Box } from '$components/trace/follow-layout.ts';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import type { CutPart } from '$lib/cutting/follow/world.ts';
  import { MAX_DRAWN, type Level } from '$lib/cutting/level.ts';
  import { nameOf, type Ends } from '$lib/cutting/segment.ts';
  import type { Unit } from '$lib/cutting/unit.ts';
  import type { Fault } from '$lib/program-trace/follow/blame.ts';
  import { isLabel } from '$lib/program-trace/follow/read-value.ts';
  import type { Scene } from '$lib/program-trace/follow/run.ts';
  import type { Spot } from '$lib/program-trace/follow/world.ts';
  import Board from '../Board.svelte';
  import { clamp, rangeOf, type Layout } from '../layout.ts';
  import type { CutMark } from '../marks.ts';
  import { LINE_HEIGHT, placeName, SMALLEST_LABELLED_ROW } from '../ribbon-name.ts';

  interface Props {
    level: Level;
    scene: Scene<CutPart>;
    fault?: Fault<CutPart>;
    tallest: number;
    ends?: Ends;
    unit?: Unit;
  }

  let { level, scene, fault, tallest, ends, unit }: Props = $props();

  const HEADROOM = 20;
  const { readings, parts } = $derived(scene);
  const range = $derived({ start: rangeOf(level).start - 1, end: rangeOf(level).end + 1 });
  const wanted = $derived(Math.max(150, 78 + level.length * 30));

  const cuts = $derived.by(() => {
    const numbers = parts.filter((part) => typeof part === 'number').slice(0, MAX_DRAWN);
    const marks = numbers.map((at, id): CutMark => ({ id, at, look: 'made' }));
    if (typeof fault?.part !== 'number') return marks;
    const id = fault.isMade ? numbers.lastIndexOf(fault.part) : marks.length;
    if (id >= 0) marks[id] = { id, at: fault.part, look: fault.isMade ? 'fatal' : 'refused' };
    return marks;
  });
  const starred = $derived([
    ...new Set(parts.flatMap((part) => (typeof part === 'number' ? [] : [level[part.segment]]))),
  ]);

  /** The ribbons line up as they are in the latest list that holds them all, or that began so. */
  const rows = $derived.by(() => {
    const orders = readings
      .filter(({ meaning, value }) => meaning.as === 'many' && value !== undefined)
      .flatMap(({ firstMarks, marks }) => [firstMarks, marks])
      .filter(([first]) => first?.sort === 'segment' && first.note)
      .map((marks) => marks.map(({ id }) => id))
      .filter((ids) => ids.length === level.length && new Set(ids).size === ids.length);
    const order = orders.at(-1);
    return level.map((_, index) => order?.indexOf(index) ?? index);
  });
  const pointers = $derived(
    readings.filter(({ meaning, marks }) => isLabel(meaning) && marks.length > 0),
  );
  const inHand = $derived(
    new Set(
      pointers.filter(({ marks }) => marks[0].sort === 'segment').map(({ marks }) => marks[0].id),
    ),
  );

  function ribbonBox(index: number, { x, y, tip, rowHeight }: Layout): Box {
    const [left, right] = [x(level[index].start) - tip, x(level[index].end) + tip];
    const height = clamp(rowHeight * 0.68, 0.8, 22);
    return { x: left, y: y(rows[index]) - height / 2, width: right - left, height };
  }

  function nameBox(index: number, layout: Layout): Box {
    const { x, width } = ribbonBox(index, layout);
    const name = nameOf(level[index], ends, unit);
    const { lines, labelLeft, labelWidth } = placeName(
      name,
      starred.includes(level[index]),
      { left: x, right: x + width },
      layout,
    );
    const height = lines.length * LINE_HEIGHT - 2;
    return { x: labelLeft, y: layout.y(rows[index]) - height / 2, width: labelWidth, height };
  }

  function anchorOf({ sort, id }: Spot, layout: Layout): Anchor {
    if (sort === 'position') {
      const x = layout.x(Number(id));
      const box = { x, y: HEADROOM - 2, width: 0, height: 0 };
      return {
        box,
        label: { x, y: 9 },
        keepsToRow: true,
        badges: { x: x - 7.5, y: layout.floor - 8, width: 40 },
      };
    }
    const box = ribbonBox(Number(id), layout);
    const y = box.y + box.height / 2;
    const label = { x: box.x - 5, y, side: -1 as const };
    // The whole row is lit, so a label anywhere in it needs no line.
    const row = { ...box, x: 0, width: layout.width };
    const hasRoom = layout.rowHeight >= 15;
    return {
      box: row,
      label,
      keepsToRow: true,
      badges: hasRoom ? { x: box.x + 2, y, width: Math.max(box.width, 90) } : undefined,
    };
  }
</script>

<Board
  segments={level}
  {cuts}
  {starred}
  {range}
  {ends}
  {unit}
  melts
  height={Math.min(wanted, tallest)}
  headroom={HEADROOM}
  rowOf={(_, index) => rows[index]}
  lookOf={(_, index) => (inHand.has(index) ? 'current' : 'plain')}
>
  {#snippet under({ x, floor })}
    {#each pointers.filter(({ marks }) => marks[0].sort === 'position') as reading (reading.id)}
      <path
        class="glide"
        style:transform="translateX({x(Number(reading.marks[0].id))}px)"
        d="M0 {HEADROOM - 2}V{floor + 4}"
        stroke={colourOf(reading)}
        stroke-width="2"
        stroke-dasharray="5 4"
      />
    {/each}
  {/snippet}
  {#snippet over(layout)}
    <FollowMarks
      {readings}
      anchorOf={(spot) => anchorOf(spot, layout)}
      obstacles={layout.rowHeight >= SMALLEST_LABELLED_ROW
        ? level.map((_, index) => nameBox(index, layout))
        : []}
      pictures={[...inHand].map((index) => ribbonBox(Number(index), layout))}
      size={{ width: layout.width, height: layout.floor }}
    />
  {/snippet}
</Board>
