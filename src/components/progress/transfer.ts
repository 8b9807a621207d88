import type { Learner } from '$lib/classroom/model.ts';
import { exportDocuments, importDocuments } from '$lib/documents/transfer.ts';
import { exportParts, importParts } from '$lib/notebook/storage/transfer.ts';
import type { Added } from '$lib/progress/added.ts';
import { writeProgressFile, type ProgressFile } from '$lib/progress/file.ts';
import { mergeInto, recordsOf } from '$lib/progress/merge.ts';
import { openProgressStore } from '$lib/progress/progress-store.ts';
import { MAX_TEXT_BYTES } from '$lib/text.ts';
import { download } from '../browser/files.ts';
import { askToPersist } from '../browser/persistence.ts';
import { browserStore } from '../browser/storage.ts';
import {
  activeLearner,
  adoptLearners,
  homeworkStoreFor,
  knownLearners,
  progressStoreOf,
  workAs,
} from '../classroom/student/learners.ts';
import {
  rememberAssignment,
  rememberedAssignments,
} from '../classroom/teacher/remembered-assignments.ts';
import { announceDocuments } from '../documents/changes.ts';
import { readParts, writeParts } from '../notebook/storage/parts.ts';
import { chooseStoresWith, practiceStore } from './current-store.ts';
import { showNotice } from './notice.ts';

const embeddedStore = openProgressStore(browserStore, 'embed', 0);

/** All the work in this browser, with any that its storage refused. */
export async function saveProgressFile(): Promise<void> {
  const progress: ProgressFile = {
    records: recordsOf(practiceStore),
    embedded: recordsOf(embeddedStore),
    homework: knownLearners().map((learner) => ({
      learner,
      records: recordsOf(progressStoreOf(learner)),
    })),
    active: activeLearner()?.id,
    documents: exportDocuments(browserStore),
    assignments: rememberedAssignments(),
  };
  const taken = new Blob([writeProgressFile({ ...progress, notebookParts: {} })]).size;
  const { parts, leftOut } = await exportParts(
    progress.documents,
    readParts,
    MAX_TEXT_BYTES - taken,
  );
  const text = writeProgressFile(
    Object.keys(parts).length > 0 ? { ...progress, notebookParts: parts } : progress,
  );
  download('solvable-progress.json', text, 'application/json');
  if (leftOut) showNotice(leftOut, { cause: String(Date.now()) });
}

function addAssignments({ assignments }: ProgressFile): number {
  const known = new Set(rememberedAssignments().map(({ id }) => id));
  const missing = assignments.filter(({ id }) => !known.has(id));
  missing.reverse().forEach(rememberAssignment);
  return missing.length;
}

/** Only a browser with no work of its own carries on as the learner who was working in the file. */
export async function loadProgressFile(
  file: ProgressFile,
): Promise<Added & { learners: Learner[] }> {
  const lacksParts = !(await writeParts(importParts(file.notebookParts ?? {})));
  const known = new Set(knownLearners().map(({ id }) => id));
  const wasEmpty = known.size === 0 && practiceStore.ids().length === 0;
  const learners = adoptLearners(file.homework.map(({ learner }) => learner));
  const homework = learners.flatMap((learner, index) => {
    const exercises = mergeInto(progressStoreOf(learner), file.homework[index].records);
    const { name, assignment } = learner;
    return exercises > 0 || !known.has(learner.id)
      ? { name, title: assignment.title, exercises }
      : [];
  });
  const added = {
    learners,
    lacksParts,
    homework,
    practice: mergeInto(practiceStore, file.records) + mergeInto(embeddedStore, file.embedded),
    documents: importDocuments(browserStore, file.documents),
    assignments: addAssignments(file),
  };
  const active = learners.find(({ id }) => id === file.active);
  if (wasEmpty && active) workAs(active);
  chooseStoresWith(homeworkStoreFor);
  announceDocuments();
  void askToPersist();
  return added;
}
