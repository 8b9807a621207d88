<script lang="ts">
  import { ascending } from '$lib/tiles/algorithms/inversions.ts';
  import type { MergeStep, Span } from '$lib/tiles/algorithms/merge-sort.ts';
  import type { PictureName } from '$lib/tiles/examples/pictures.ts';
  import Stage from '$components/drawing/Stage.svelte';
  import type { Mark } from '../cycles/Ring.svelte';
  import { builtIn } from '../picture/picture.svelte.ts';
  import Strip from './Strip.svelte';

  let { picture, step }: { picture: PictureName; step: MergeStep } = $props();
  const { label, row, from, middle, to, open, merged, passed } = $derived(step);

  const [WIDEST, BAR, BETWEEN, GAP] = [520, 11, 30, 12];
  const top = $derived(Math.ceil(Math.log2(row.length)) * BAR + 22);
  const isWhole = $derived(label === 'done' && open.length === 1);

  function markOf(strip: number): Mark | undefined {
    if (passed.includes(strip)) return 'waiting';
    const isFront = label === 'merge' && (strip === row[from] || strip === row[middle]);
    const hasMoved = (label === 'left' || label === 'right') && strip === merged.at(-1);
    return isFront || hasMoved ? 'current' : undefined;
  }
</script>

<Stage
  label="The row is {row.join(', ')}. Merged so far: {merged.join(', ') || 'nothing'}."
  height={350}
  narrowHeight={290}
>
  {#snippet children(stage)}
    {const width = $derived(Math.min(WIDEST, stage.width) - GAP)}
    {const [left, slot] = $derived([(stage.width - width) / 2, width / row.length])}
    {const height = $derived((stage.height - top - BETWEEN - 2) / 2)}
    {const lower = $derived(top + height + BETWEEN)}
    {const gap = $derived(label === 'done' ? 0 : GAP / 2)}
    {const barOf = (span: Span) => ({
      x: left + span.from * slot + 2,
      width: (span.to - span.from) * slot - 4,
    })}
    <text x={left} y="12" fill="var(--ink-soft)" font-size="12">Calls that have not returned</text>
    <g data-mark="calls">
      {#each open as span, depth (depth)}
        {const isRunning = $derived(depth === open.length - 1)}
        <rect
          {...barOf(span)}
          y={19 + depth * BAR}
          height="7"
          rx="3.5"
          fill={isRunning ? 'var(--current)' : 'var(--waiting-wash)'}
          stroke={isRunning ? 'var(--current)' : 'var(--waiting)'}
        />
      {/each}
    </g>
    <text x={left} y={lower - 8} fill="var(--ink-soft)" font-size="12">Merged</text>
    <text x={left + width} y={lower - 8} text-anchor="end" font-weight="700" data-mark="count">
      Inversions so far: {step.inversions}{passed.length > 0 ? ` (+${passed.length})` : ''}
    </text>
    <rect x={left} y={lower} {width} {height} rx="4" fill="var(--well)" />
    <rect
      {...barOf(step)}
      y={lower + 2}
      height={height - 4}
      rx="4"
      fill="none"
      stroke="var(--line-strong)"
      stroke-dasharray="5 4"
    />
    {#each ascending(row) as strip (strip)}
      {const [place, turn] = $derived([row.indexOf(strip), merged.indexOf(strip)])}
      <Strip
        picture={builtIn(picture)}
        {strip}
        strips={row.length}
        into={turn < 0
          ? { x: left + place * slot + (place < middle ? -gap : gap), y: top, width: slot, height }
          : { x: left + (from + turn) * slot, y: lower, width: slot, height }}
        text={String(strip)}
        mark={markOf(strip)}
        faded={place < from || place >= to}
        seamless={isWhole}
      />
    {/each}
  {/snippet}
</Stage>
