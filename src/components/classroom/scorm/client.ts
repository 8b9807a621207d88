import * as v from 'valibot';
import { readAssignmentLink } from '$lib/classroom/assignment.ts';
import { tidyName, type Learner } from '$lib/classroom/model.ts';
import { packSuspendData, resumeFromSuspendData } from '$lib/classroom/scorm-state.ts';
import { explain } from '$lib/input-error.ts';
import { placeExercises } from '$lib/outline.ts';
import { recordsSchema } from '$lib/progress/file.ts';
import { mergeInto, recordsOf } from '$lib/progress/merge.ts';
import { meanScore, summarise } from '$lib/progress/record.ts';
import { deriveSeed } from '$lib/random.ts';
import { setAside } from '$lib/store.ts';
import { browserStore } from '../../browser/storage.ts';
import { onProgress } from '../../progress/changes.ts';
import { showNotice } from '../../progress/notice.ts';
import { fetchOutline } from '../fetch-outline.ts';
import { progressStoreOf, workAs } from '../student/learners.ts';

const PATIENCE_MILLISECONDS = 20_000;

const sessionSchema = v.object({
  subject: v.literal('solvable.session'),
  link: v.string(),
  studentId: v.string(),
  name: v.string(),
  suspendData: v.string(),
  records: recordsSchema,
});
type Session = v.InferOutput<typeof sessionSchema>;

function askForSession(platform: string): Promise<Session | undefined> {
  return new Promise((resolve) => {
    addEventListener('message', ({ origin, source, data }) => {
      const session = v.safeParse(sessionSchema, data);
      if (origin === platform && source === parent && session.success) resolve(session.output);
    });
    parent.postMessage({ subject: 'solvable.hello' }, platform);
    setTimeout(resolve, PATIENCE_MILLISECONDS);
  });
}

function report(platform: string, learner: Learner): void {
  const progressStore = progressStoreOf(learner);
  const records = recordsOf(progressStore);
  const summaries = learner.assignment.exercises.map((id) => summarise(progressStore.read(id)));
  const score = Math.round(meanScore(summaries) * 100);
  const complete = summaries.every(({ finished }) => finished);
  const suspendData = packSuspendData(records);
  parent.postMessage(
    { subject: 'solvable.report', score, complete, suspendData, records },
    platform,
  );
}

/** Makes the platform's student the active learner, resumes their work, and reports each change. */
export async function connectToPlatform(platform: string): Promise<void> {
  workAs(undefined);
  const [session, outline] = await Promise.all([askForSession(platform), fetchOutline()]);
  if (!session)
    return showNotice('Your learning platform did not answer. Reload it before you work.');
  try {
    const assignment = readAssignmentLink(session.link, placeExercises(outline).values());
    // SCORM gives “Family, Given”. The seed comes from the id, which no correction changes.
    const name = tidyName(session.name.split(',').reverse().join(' '));
    const seedName = tidyName(session.studentId) || name;
    const id = `scorm-${deriveSeed(platform, seedName, assignment.id).toString(36)}`;
    const learner = { id, assignment, name, seedName };
    workAs(learner);
    mergeInto(progressStoreOf(learner), session.records);
    onProgress(() => report(platform, learner));
    if (session.suspendData)
      resumeFromSuspendData(progressStoreOf(learner), session.suspendData, Date.now());
    report(platform, learner);
  } catch (error) {
    setAside(browserStore, 'platform', session.suspendData);
    showNotice(explain(error));
  }
}
