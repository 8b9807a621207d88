<script lang="ts">
  import InputFigure from '$components/figure/InputFigure.svelte';
  import Remark from '$components/figure/Remark.svelte';
  import { rowSteps } from '$lib/cutting/algorithms/hang-by-start.ts';
  import { exampleRows, ROWS_LEVEL } from '$lib/cutting/examples/packed-levels.ts';
  import { levelSchema } from '$lib/cutting/level.ts';
  import { narrateRows } from '$lib/cutting/narrate/rows.ts';
  import { marksOf } from '../drawing/marks.ts';
  import RowsBoard from '../drawing/rows/RowsBoard.svelte';
  import { editingRange } from '../input/editing-range.ts';
  import { levelForm } from '../input/level-input.ts';
  import SegmentEditor from '../input/SegmentEditor.svelte';

  let level = $state.raw(ROWS_LEVEL);
  const [last] = $derived(rowSteps(level).slice(-1));
  const point = $derived(level[last.index ?? 0].start);
</script>

<InputFigure
  id="cutting-extra-row"
  title="Make it waste a row"
  caption="Move the segments at the top, and the rule hangs them again. The line marks where it opened its last row. Can you get a row with no dot?"
  bind:input={level}
  schema={levelSchema}
  example={exampleRows}
  form={levelForm}
>
  <SegmentEditor
    segments={level}
    cuts={marksOf([point], 'trial')}
    height={250}
    fewest={1}
    onchange={(next) => (level = next)}
  />
  <RowsBoard {level} rows={last.rows} {point} range={editingRange(level, 'number')} height={160} />
  <Remark text={narrateRows(level, last)} />
</InputFigure>
