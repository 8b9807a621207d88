import * as v from 'valibot';
import { assignmentSchema, type Assignment } from '$lib/classroom/model.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';
import { keyOf, storedKeys } from '../stored-keys.ts';

const entrySchema = v.object({ at: v.number(), assignment: assignmentSchema });

/** The teacher's own assignments, newest first. */
export function rememberedAssignments(): Assignment[] {
  return storedKeys('assignment')
    .flatMap((key) => recall(key, entrySchema) ?? [])
    .sort((a, b) => b.at - a.at)
    .map(({ assignment }) => assignment);
}

export function rememberAssignment(assignment: Assignment): void {
  remember(keyOf('assignment', assignment.id, assignment), { at: Date.now(), assignment });
}

export function forgetAssignment(assignment: Assignment): void {
  browserStore.remove(keyOf('assignment', assignment.id, assignment));
}
