// Students by assignments, and what a teacher would look for in that table.
import type { OutlineTopic } from '../../outline.ts';
import { isOnList, type Student } from './class-record.ts';
import type { Summary, SummaryCell } from './summary.ts';

export interface TermRow {
  readonly id: string;
  readonly name: string;
  readonly listed?: Student;
  /** For each assignment. Undefined is not handed in. */
  readonly cells: readonly (SummaryCell | undefined)[];
}

export interface TopicResult extends OutlineTopic {
  /** Means over every student's work at every exercise on the topic. */
  readonly first: number;
  readonly best: number;
  readonly exercises: number;
}

const MISSED_IN_A_ROW = 2;
const { compare } = new Intl.Collator('en');

export function termRows(students: readonly Student[], summaries: readonly Summary[]): TermRow[] {
  const byId = new Map(students.map((student) => [student.id, student]));
  const rows = new Map<string, TermRow & { cells: (SummaryCell | undefined)[] }>();
  const addRow = (id: string, name = ''): { cells: (SummaryCell | undefined)[] } => {
    const listed = byId.get(id);
    const row = { id, name: listed?.name ?? name, listed, cells: summaries.map(() => undefined) };
    rows.set(id, row);
    return row;
  };
  for (const { id } of students.filter(isOnList)) addRow(id);
  summaries.forEach(({ cells }, at) => {
    for (const cell of cells) (rows.get(cell.id) ?? addRow(cell.id, cell.name)).cells[at] = cell;
  });
  return [...rows.values()].sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
}

/** Of the marks that there are. */
export function meanShare(cells: readonly (SummaryCell | undefined)[]): number | undefined {
  const shares = cells.flatMap((cell) => cell?.share ?? []);
  return shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : undefined;
}

/**
 * Who has missed the last two assignments or more, most first. One that is not yet due, for the
 * class or for that student, or that nobody has handed in, is passed over.
 */
export function stoppedHandingIn(
  rows: readonly TermRow[],
  summaries: readonly Summary[],
  today: string,
): { row: TermRow; missed: number }[] {
  const hasList = rows.some(({ listed }) => listed);
  const stopped = rows.flatMap((row) => {
    if (hasList && !(row.listed && isOnList(row.listed))) return [];
    let missed = 0;
    for (let at = summaries.length - 1; at >= 0; at--) {
      const [cell, { assignment, handIns }] = [row.cells[at], summaries[at]];
      if (cell && (cell.state !== 'missing' || cell.share !== undefined)) break;
      const isDue = cell?.extension !== '' && (cell?.extension ?? assignment?.due ?? '') < today;
      if (isDue && handIns > 0) missed++;
    }
    return missed >= MISSED_IN_A_ROW ? { row, missed } : [];
  });
  return stopped.sort((a, b) => b.missed - a.missed);
}

/** Hardest first, by the score of the first attempt. */
export function topicResults(
  summaries: readonly Summary[],
  topicsOf: (summary: Summary, itemId: string) => readonly OutlineTopic[],
): TopicResult[] {
  const sums = new Map<
    string,
    { topic: OutlineTopic; tried: number; first: number; best: number; items: Set<string> }
  >();
  for (const summary of summaries) {
    for (const { id, tried, first, best } of summary.items) {
      for (const topic of tried > 0 ? topicsOf(summary, id) : []) {
        const sum = sums.get(topic.id) ?? { topic, tried: 0, first: 0, best: 0, items: new Set() };
        sum.tried += tried;
        sum.first += first * tried;
        sum.best += best * tried;
        sum.items.add(id);
        sums.set(topic.id, sum);
      }
    }
  }
  return [...sums.values()]
    .map(({ topic, tried, first, best, items }) => ({
      ...topic,
      first: first / tried,
      best: best / tried,
      exercises: items.size,
    }))
    .sort((a, b) => a.first - b.first);
}
