import * as v from 'valibot';
import { assignmentSchema, type Assignment } from '$lib/classroom/model.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';

const PREFIX = 'assignment:';
const entrySchema = v.object({ at: v.number(), assignment: assignmentSchema });

/** The teacher's own assignments, newest first. */
export function rememberedAssignments(): Assignment[] {
  return browserStore
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => recall(key, entrySchema) ?? [])
    .sort((a, b) => b.at - a.at)
    .map(({ assignment }) => assignment);
}

export function rememberAssignment(assignment: Assignment): void {
  remember(PREFIX + assignment.id, { at: Date.now(), assignment });
}

export function forgetAssignment({ id }: Assignment): void {
  browserStore.remove(PREFIX + id);
}
