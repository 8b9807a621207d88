<script lang="ts">
  import Stage from '$components/drawing/Stage.svelte';
  import { boxAround, overlaps, type Anchor, type Box } from '$components/trace/follow-layout.ts';
  import FollowMarks from '$components/trace/FollowMarks.svelte';
  import type { Fault } from '$lib/program-trace/follow/blame.ts';
  import type { Scene } from '$lib/program-trace/follow/run.ts';
  import type { Spot } from '$lib/program-trace/follow/world.ts';
  import type { Shuffle, Swap } from '$lib/tiles/algorithms/cycles.ts';
  import type { Rect } from '$lib/tiles/rect.ts';
  import Board from '../Board.svelte';
  import Arrow from '../cycles/Arrow.svelte';
  import type { Picture } from '../picture/picture.svelte.ts';
  import Tag from '../Tag.svelte';
  import { centre, fit, inset, inView, type Point } from '../view.ts';

  interface Props {
    picture: Picture;
    tiles: readonly Rect[];
    board: Shuffle;
    scene: Scene<Swap>;
    fault?: Fault<Swap>;
    tallest: number;
  }

  let { picture, tiles, board, scene, fault, tallest }: Props = $props();

  const LIST_WIDTH = 72;
  const LINE = 20;
  const ARROWS_DRAWN = 2;
  /** An arrow stops this much shorter than usual, since these tags are wide. */
  const TAG_REACH = 11;
  const swaps = $derived(fault && !fault.isMade ? [...scene.parts, fault.part] : scene.parts);
  const firstListed = $derived(Math.max(0, swaps.length - Math.floor(tallest / LINE) + 3));
  const isAtFault = (at: number): boolean => at === fault?.at;
  const arrows = $derived(
    [...swaps.entries()]
      .filter(([at]) => at >= swaps.length - ARROWS_DRAWN || isAtFault(at))
      .filter(([, [a, b]]) => a !== b && a in tiles && b in tiles),
  );

  const tagText = (place: number): string => `[${place}] ${board[place]}`;

  function shortOf(end: Rect, start: Rect): Point {
    const [to, from] = [centre(end), centre(start)];
    const share = Math.min(0.2, TAG_REACH / Math.hypot(to.x - from.x, to.y - from.y));
    return { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share * 0.3 };
  }

  /** A tile too small for its tag goes without. */
  function tagsOn(places: readonly Rect[]): (Box & { place: number })[] {
    const tags: (Box & { place: number })[] = [];
    places.forEach((rect, place) => {
      const box = boxAround(centre(rect), tagText(place).length * 7 + 10, 20);
      if (!tags.some((other) => overlaps(box, other))) tags.push({ ...box, place });
    });
    return tags;
  }

  function anchorOf({ sort, id }: Spot, places: readonly Rect[]): Anchor | undefined {
    const rect = places.at(sort === 'piece' ? board.indexOf(Number(id)) : Number(id));
    if (!rect || (sort === 'piece' && !board.includes(Number(id)))) return undefined;
    const { x, y } = centre(rect);
    return {
      box: inset(rect, 4),
      ring: 3,
      label: { x, y: y - 20 },
      badges: { x: x - 16, y: y + 19, width: 50 },
    };
  }
</script>

<Stage label="In order, the places show pieces {board.join(', ')}." height={tallest}>
  {#snippet children({ width, height })}
    {const side = $derived(Math.min(height * 1.3, width - LIST_WIDTH))}
    {const view = $derived(
      fit(picture, { x: (width - side - LIST_WIDTH) / 2, y: 0, width: side, height }),
    )}
    {const places = $derived(tiles.map((tile) => inView(view, tile)))}
    {const tags = $derived(tagsOn(places))}
    {const left = $derived(view.x + view.width + 10)}
    <Board {picture} {tiles} shows={board} {view} />
    {#each arrows as [at, [a, b]] (at)}
      {const colour = $derived(isAtFault(at) ? 'var(--rejected)' : 'var(--done)')}
      <g
        class="glide"
        data-mark="swap"
        opacity={at === swaps.length - 1 || isAtFault(at) ? 1 : 0.4}
      >
        {#each [[a, b], [b, a]] as [from, to] (from)}
          <Arrow
            from={shortOf(places[from], places[to])}
            to={shortOf(places[to], places[from])}
            bend={0.16}
            {colour}
          />
        {/each}
      </g>
    {/each}
    {#each tags as tag (tag.place)}
      <Tag
        at={centre(tag)}
        text={tagText(tag.place)}
        colour={board[tag.place] === tag.place ? 'var(--done)' : undefined}
      />
    {/each}
    <text class="heading" x={left} y="13">Swaps</text>
    {#each swaps.slice(firstListed) as [a, b], line (firstListed + line)}
      {const isWrong = $derived(isAtFault(firstListed + line))}
      <text class={['swap', { wrong: isWrong }]} x={left} y={13 + (line + 1) * LINE}>
        {isWrong ? '× ' : ''}{String(a).slice(0, 3)}, {String(b).slice(0, 3)}
      </text>
    {/each}
    <text class="heading" x={left} y={height - 18}>[place]</text>
    <text class="heading" x={left} y={height - 3}>piece</text>
    <FollowMarks
      onPicture
      readings={scene.readings}
      anchorOf={(spot) => anchorOf(spot, places)}
      obstacles={tags}
      size={{ width: left - 4, height }}
    />
  {/snippet}
</Stage>

<style>
  .heading {
    fill: var(--ink-soft);
    font-size: 12px;
    font-weight: 700;
  }
  .swap {
    fill: var(--done);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .wrong {
    fill: var(--rejected);
  }
</style>
