import { count } from '../../words.ts';
import type { HangStep } from '../algorithms/hang-by-start.ts';
import type { Level } from '../level.ts';
import { rowName } from '../rows.ts';
import { nameOf } from '../segment.ts';

export function narrateRows(level: Level, step: HangStep): string {
  const { label, index, heap, at = 0, passed } = step;
  if (index === undefined) return 'Sort the segments by start. There are no rows yet.';
  const { start, end } = level[index];
  const name = nameOf(level[index]);
  if (heap.length === 0) return `${name} starts first, and there is no row for it yet.`;
  const row = rowName(heap[at].id);
  if (label === 'look') {
    return `${name} is next. Row ${row} ends first, at ${heap[0].value}. Is it free at ${start}?`;
  }
  if (label === 'reuse') return `Yes, so ${name} goes in row ${row}. That row now ends at ${end}.`;
  if (passed) {
    const other = rowName(passed.id);
    if (passed.value === end) {
      return `Rows ${row} and ${other} both end at ${end}. The earlier letter goes on top, so they swap.`;
    }
    return label === 'up'
      ? `Row ${row} ends at ${end}, before row ${other} at ${passed.value}. So ${row} moves up the heap.`
      : `Row ${row} ends at ${end}, after row ${other} at ${passed.value}. So ${row} moves down the heap.`;
  }
  if (heap.length === 1) {
    return label === 'open'
      ? `Open row A for ${name}.`
      : 'No two segments touch, so one row is enough.';
  }
  return label === 'open'
    ? `No, so no row is free. Open row ${row}. The line at ${start} crosses a segment in every row.`
    : `${count(heap.length, 'row')}. And ${heap.length} segments share the point ${start}, so nobody can do with fewer.`;
}
