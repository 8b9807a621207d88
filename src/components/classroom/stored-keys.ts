import type { Assignment } from '$lib/classroom/model.ts';
import { browserStore } from '../browser/storage.ts';

type Kind = 'learner' | 'assignment';

/**
 * An older release would drop an assignment's revisions, and then set the wrong questions. So what
 * has any is kept under a key that such a release never reads.
 */
export const keyOf = (kind: Kind, id: string, { revisions }: Assignment): string =>
  `${kind}${revisions ? '-2' : ''}:${id}`;

export const keysOf = (kind: Kind, id: string): string[] => [`${kind}-2:${id}`, `${kind}:${id}`];

export const storedKeys = (kind: Kind): string[] =>
  browserStore.keys().filter((key) => keysOf(kind, '').some((start) => key.startsWith(start)));
