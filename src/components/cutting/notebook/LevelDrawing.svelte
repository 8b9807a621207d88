<script lang="ts">
  import { levelDrawing } from '$lib/cutting/notebook/drawings.ts';
  import { uncut } from '$lib/cutting/segment.ts';
  import Board from '../drawing/Board.svelte';
  import { clamp, rangeOf } from '../drawing/layout.ts';
  import { marksOf } from '../drawing/marks.ts';

  let { data }: { data: unknown } = $props();

  const { segments, cuts, witness = [] } = $derived(levelDrawing.read(data));
  const missed = $derived(cuts ? uncut(segments, cuts) : []);
  const range = $derived(
    rangeOf([...segments, ...(cuts ?? []).map((at) => ({ start: at, end: at }))]),
  );
  // A wrong witness may hold two segments with one start, and the board has one band for each start.
  const starred = $derived(segments.filter((_, index) => witness.includes(index)));
  const banded = $derived([...new Map(starred.map((each) => [each.start, each])).values()]);
  /** Leaves room beside the outermost ribbons for their names. */
  const margin = $derived(Math.ceil((range.end - range.start + 1) / 12));
</script>

<Board
  {segments}
  cuts={marksOf(cuts ?? [])}
  starred={banded}
  range={{ start: range.start - margin, end: range.end + margin }}
  lookOf={(segment) =>
    starred.includes(segment) ? 'star' : missed.includes(segment) ? 'missed' : 'plain'}
  height={clamp(70 + segments.length * 28, 120, 420)}
/>
