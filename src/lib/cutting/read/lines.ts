import { count, quote } from '../../words.ts';
import { findBooking, isNamed } from './booking.ts';
import type { Collector } from './collector.ts';
import { isPair, readPair } from './pair.ts';
import { MAX_PREAMBLE_ROWS, readPreamble, type Preamble } from './preamble.ts';
import { isComment } from './cells.ts';
import { MAX_ROW_LENGTH, rowsOf, type Row } from './rows.ts';
import { couldBeRow, readTableRow } from './table.ts';

/** Words and two times above a bare pair: “Jo 9:00 10:00”, or “Open 9:00-17:00”. */
function titleOrBooking(rows: readonly Row[]): Row | undefined {
  const [first, second] = rows.filter(({ text }) => !isComment(text));
  if (!second || Math.max(first.text.length, second.text.length) > MAX_ROW_LENGTH) return undefined;
  const booking = findBooking(first.text);
  return booking && isNamed(booking) && isPair(second.text) ? first : undefined;
}

/** Reads one segment a line, typed by hand or saved by a spreadsheet. */
export function readLines(source: string, into: Collector): Preamble {
  const rows = rowsOf(source);
  const top: Row[] = [];
  for (let next = rows.next(); !next.done; next = rows.next()) {
    if (top.push(next.value) === MAX_PREAMBLE_ROWS) break;
  }
  const preamble = readPreamble(top);
  const { header, titles } = preamble;
  const above = top.filter(({ line }) => line <= preamble.lastLine);
  const repeatable = new Set(above.map(({ text }) => text).filter((text) => !/\d/.test(text)));
  const unclear = header ? undefined : titleOrBooking(top.slice(above.length));
  for (const { line, text } of titles) into.skip(line, text);

  function read(row: Row): void {
    const { line, text } = row;
    if (line <= preamble.lastLine) return;
    const isRowWithSign = header && couldBeRow(header, text.slice(0, MAX_ROW_LENGTH));
    if (header && repeatable.has(text)) {
      if (!isComment(text)) into.skip(line, text);
    } else if (row === unclear) {
      const advice = 'Begin a title with #. If it is a booking, write the other lines like it.';
      into.refuse(line, `${quote(text)} could be a title or a booking. ${advice}`);
    } else if (isComment(text) && !(isRowWithSign && header.names[0].includes('#'))) {
      if (!isRowWithSign) return;
      const advice = 'Put a space after the # of a comment, or quotes round a cell.';
      into.refuse(line, `${quote(text)} could be a comment or a segment. ${advice}`);
    } else if (text.length > MAX_ROW_LENGTH) {
      into.refuse(line, 'This is over the limit of 10,000 characters. Write one segment a line.');
    } else {
      into.take(row, () =>
        header ? readTableRow(header, text, into.ends) : readPair(text, into.ends),
      );
    }
  }
  top.forEach(read);
  for (const row of rows) read(row);

  const found = into.segments.length + into.problems.length;
  const title = above.find(({ text }) => !isComment(text));
  if (preamble.count && preamble.count.value !== found) {
    const { row, value } = preamble.count;
    into.refuse(
      row.line,
      `A number on its own counts the segments. It says ${value}, but the text has ${count(found, 'segment')}. Fix the count, or give this segment its end.`,
    );
  } else if (found === 0 && title && !header && !preamble.count) {
    into.take(title, () => readPair(title.text, into.ends));
  }
  return preamble;
}
