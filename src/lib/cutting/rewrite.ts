import { InputError } from '../input-error.ts';
import { cleanText } from '../text.ts';
import type { Level } from './level.ts';
import { findBooking, isNamed, spellOutRange } from './read/booking.ts';
import { withoutComment } from './read/cells.ts';
import type { Place } from './read/rows.ts';
import { readSegments, type Reading } from './read/segments.ts';
import { cellsUnder } from './read/table.ts';
import { respellings } from './respell.ts';
import { formatSegments, writtenEnds, type Ends, type Segment } from './segment.ts';
import { dayOf, showPosition, timeOfDay } from './unit.ts';

const same = (a: Segment, b: Segment | undefined): boolean =>
  a.start === b?.start && a.end === b.end;

const splice = (text: string, from: number, to: number, put = ''): string =>
  text.slice(0, from) + put + text.slice(to);

function* withoutItem(text: string, { from, to }: Place): Generator<string> {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  if (/^\s*,/.test(after)) yield before + after.replace(/^\s*,\s*/, '');
  yield after === '' ? before.replace(/\n$/, '') : before + after.replace(/^\n/, '');
}

/** Rows that could follow the last one, the most like it first. */
function* newRows(last: string, reading: Reading, added: Segment, ends: Ends): Generator<string> {
  const { header, unit, segments, isList } = reading;
  const positions = writtenEnds(added, ends);
  const shown = positions.map((at) => showPosition(at, unit));
  if (header && header.names.length > 2) {
    const hasDates = header.day !== undefined && unit === 'date-time';
    const cells = header.names.map((): string => (header.delimiter === ' ' ? '-' : ''));
    [cells[header.start], cells[header.end]] = hasDates
      ? positions.map((at) => showPosition(timeOfDay(at), 'clock'))
      : shown;
    if (header.day !== undefined) {
      const day = cellsUnder(header, last)[header.day] ?? '';
      cells[header.day] = hasDates ? showPosition(dayOf(added.start), 'date') : day;
    }
    yield header.delimiter === '|' ? `${cells.join(' | ')} |`.trim() : cells.join(header.delimiter);
  }
  if (isList && last.startsWith('{')) {
    const [start, end] = unit === 'number' ? positions : shown;
    yield JSON.stringify({ start, end });
  }
  const booking = isList ? undefined : findBooking(last);
  if (booking && isNamed(booking)) yield `New ${shown.join(' ')}`;
  const model = spellOutRange(withoutComment(last).trimEnd());
  yield* respellings(model, writtenEnds(segments[segments.length - 1], ends), positions, unit);
  yield shown.join(' ');
}

function* candidates(text: string, reading: Reading, next: Level, ends: Ends): Generator<string> {
  const { segments, places, unit, isList } = reading;
  const index = segments.findIndex((segment, at) => !same(segment, next[at]));
  const last = places.at(-1);
  if (next.length < segments.length) {
    const place = places[index];
    const comma = isList && place === last ? /,\s*$/.exec(text.slice(0, place.from)) : null;
    if (comma) yield splice(text, comma.index, place.to);
    yield* withoutItem(text, place);
  } else if (next.length === segments.length) {
    const { from, to } = places[index];
    const [before, after] = [segments[index], next[index]].map((each) => writtenEnds(each, ends));
    for (const row of respellings(spellOutRange(text.slice(from, to)), before, after, unit)) {
      yield splice(text, from, to, row);
    }
  } else if (last) {
    const previous = places.at(-2);
    const gap = previous ? text.slice(previous.to, last.from) : '';
    const joint = !isList ? '\n' : /^[\s,]+$/.test(gap) ? gap : ', ';
    const added = next[next.length - 1];
    for (const row of newRows(text.slice(last.from, last.to), reading, added, ends)) {
      yield splice(text, last.to, last.to, joint + row);
    }
  } else if (!isList) {
    const above = text.trim() === '' ? '' : `${text.trimEnd()}\n`;
    yield above + formatSegments(next, ends);
  }
}

/**
 * The text with one segment moved, removed or added at the end, and all else as it was written.
 * Each way to do it is read back, so the result never says anything but `next`. A move that the
 * text cannot say, such as past midnight beside a date column, leaves it as it is.
 */
export function rewrite(source: string, ends: Ends, next: Level): string {
  const text = cleanText(source);
  const reading = readSegments(text, ends, 0);
  const says = (segments: Level): boolean =>
    segments.length === next.length && segments.every((segment, at) => same(segment, next[at]));
  if (says(reading.segments)) return source;

  const { countRow, segments, unit } = reading;
  for (const edited of candidates(text, reading, next, ends)) {
    const count = countRow?.text.replace(/\d+/, String(next.length));
    const candidate = countRow ? splice(edited, countRow.from, countRow.to, count) : edited;
    try {
      const check = readSegments(candidate, ends, 0);
      // With its second day gone, a table goes back to clock times.
      const isOneDayLeft = next.length < segments.length && check.segments.length === next.length;
      if (says(check.segments) || (isOneDayLeft && check.unit !== unit)) return candidate;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return next.length === segments.length ? source : formatSegments(next, ends, unit);
}
