import { count, list } from '../words.ts';

/** What loading a file changed. */
export interface Added {
  readonly practice: number;
  readonly homework: readonly { name: string; title: string; exercises: number }[];
  readonly documents: number;
  readonly assignments: number;
  /** True if the browser refused the bulky parts of notebooks. */
  readonly lacksParts?: boolean;
}

const NAMED = 3;

function describeHomework(homework: Added['homework']): string[] {
  if (homework.length > NAMED) return [`${count(homework.length, 'piece')} of homework`];
  return homework.map(({ name, title, exercises }) =>
    exercises > 0
      ? `${name}’s work on ${count(exercises, 'exercise')} of “${title}”`
      : `${name}’s homework “${title}”, with no answers yet`,
  );
}

function describeWork({ practice, homework, documents, assignments }: Added): string {
  const parts = [
    practice > 0 && `your practice on ${count(practice, 'exercise')}`,
    ...describeHomework(homework),
    documents > 0 && `${count(documents, 'saved item')} (notebooks, sandboxes, games or code)`,
    assignments > 0 && `${count(assignments, 'assignment')} that you set`,
  ].filter((part) => part !== false);
  return parts.length > 0
    ? `Added ${list(parts)}. No score went down.`
    : 'This file has no work that is not already here.';
}

const NO_ROOM =
  'This browser has no room for the larger parts of your notebooks, so keep the file.';

export const describeAdded = (added: Added): string =>
  added.lacksParts ? `${describeWork(added)} ${NO_ROOM}` : describeWork(added);
