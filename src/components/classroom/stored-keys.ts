import { hasLaterFields, type Assignment } from '$lib/classroom/model.ts';
import { browserStore } from '../browser/storage.ts';

type Kind = 'learner' | 'assignment';

/**
 * An older release would drop an assignment's revisions or rules, and then set the wrong questions
 * or give the wrong mark. So what has any is kept under a key that such a release never reads.
 */
export function keyOf(kind: Kind, id: string, assignment: Assignment): string {
  if (hasLaterFields(assignment)) return `${kind}-3:${id}`;
  return `${kind}${assignment.revisions ? '-2' : ''}:${id}`;
}

export const keysOf = (kind: Kind, id: string): string[] =>
  ['-3', '-2', ''].map((version) => `${kind}${version}:${id}`);

export const storedKeys = (kind: Kind): string[] =>
  browserStore.keys().filter((key) => keysOf(kind, '').some((start) => key.startsWith(start)));
