import { count, quote } from '../../words.ts';
import type { Collector } from './collector.ts';
import { readPair } from './pair.ts';
import { MAX_PREAMBLE_ROWS, readPreamble } from './preamble.ts';
import { isComment } from './cells.ts';
import { MAX_ROW_LENGTH, rowsOf, type Row } from './rows.ts';
import { couldBeRow, readTableRow } from './table.ts';

/** Reads one segment a line, typed by hand or saved by a spreadsheet. */
export function readLines(source: string, into: Collector): void {
  const rows = rowsOf(source);
  const top: Row[] = [];
  for (let next = rows.next(); !next.done; next = rows.next()) {
    if (top.push(next.value) === MAX_PREAMBLE_ROWS) break;
  }
  const preamble = readPreamble(top);
  const { header } = preamble;
  const above = top.filter(({ line }) => line <= preamble.lastLine);
  const repeatable = new Set(above.map(({ text }) => text).filter((text) => !/\d/.test(text)));

  function read({ line, text }: Row): void {
    if (line <= preamble.lastLine || (header && repeatable.has(text))) return;
    if (isComment(text)) {
      if (!header || !couldBeRow(header, text.slice(0, MAX_ROW_LENGTH))) return;
      const advice = 'Put a space after the # of a comment, or quotes round a cell.';
      into.refuse(line, `${quote(text)} could be a comment or a segment. ${advice}`);
    } else if (text.length > MAX_ROW_LENGTH) {
      into.refuse(line, 'This is over the limit of 10,000 characters. Write one segment a line.');
    } else {
      into.take(line, () =>
        header ? readTableRow(header, text, into.ends) : readPair(text, into.ends),
      );
    }
  }
  top.forEach(read);
  for (const row of rows) read(row);

  const found = into.segments.length + into.problems.length;
  const title = above.find(({ text }) => !isComment(text));
  if (preamble.count && preamble.count.value !== found) {
    const { line, value } = preamble.count;
    into.refuse(
      line,
      `A number on its own counts the segments. It says ${value}, but the text has ${count(found, 'segment')}. Mend the count, or give this segment its end.`,
    );
  } else if (found === 0 && title && !header && !preamble.count) {
    into.take(title.line, () => readPair(title.text, into.ends));
  }
}
