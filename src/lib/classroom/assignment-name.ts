import { hashText } from '../hash.ts';
import { dayInWords } from './deadline.ts';
import type { Assignment } from './model.ts';

const DATED_ID = /^(\d{4})(\d\d)(\d\d)-[a-z0-9]+$/;

/** `day` is `2027-01-31`. An earlier release reads the id as any other, so the link needs no option. */
export const assignmentId = (day: string, random: string): string =>
  `${day.replaceAll('-', '')}-${random}`;

/** The day on which it was made. Earlier releases did not record that. */
export const dayMade = ({ id }: Pick<Assignment, 'id'>): string | undefined =>
  DATED_ID.exec(id)?.slice(1).join('-');

/** A link from before ids had a day keeps the seeds that it has always given. */
export const givesSeries = (assignment: Assignment): boolean => dayMade(assignment) !== undefined;

/** Four digits that the teacher and the students all see beside the title. Letters could spell a word. */
export const assignmentCode = ({ id }: Pick<Assignment, 'id'>): string =>
  String(1000 + (hashText(id) % 9000));

type Named = Pick<Assignment, 'id' | 'title' | 'due'>;

const dated = (word: string, day: string | undefined): string | undefined =>
  day ? `${word} ${dayInWords(day)}` : undefined;

/** “due 31 Jan 2027”, or else “set 24 Jan 2027”. */
export const describeDay = (assignment: Named): string | undefined =>
  dated('due', assignment.due) ?? dated('set', dayMade(assignment));

/** The title, with its day or its code too if another of `all` would have the same name. */
export function assignmentName(assignment: Named, all: readonly Named[]): string {
  const { id, title } = assignment;
  const namesakes = all.filter((other) => other.id !== id && other.title === title);
  if (namesakes.length === 0) return title;
  const day = describeDay(assignment);
  const isEnough = day && namesakes.every((other) => describeDay(other) !== day);
  const code = !isEnough && `code ${assignmentCode(assignment)}`;
  return `${title} (${[day, code].filter(Boolean).join(', ')})`;
}
