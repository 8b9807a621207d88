import { catalogue } from './catalogue.ts';
import { collectRevisions } from './collect-revisions.ts';
import { earlierFiles } from './generated/earlier-files.ts';
import type { Exercise } from './types.ts';

/** By id, each exercise's revisions from the first to the latest. */
export const everyRevision: ReadonlyMap<string, readonly Exercise[]> = collectRevisions(
  catalogue,
  earlierFiles,
);

export const findRevision = (id: string, revision = 1): Exercise | undefined =>
  everyRevision.get(id)?.[revision - 1];
