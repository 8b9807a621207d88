import * as v from 'valibot';
import { readAssignmentLink } from '$lib/classroom/assignment.ts';
import { tidyName, type Learner } from '$lib/classroom/model.ts';
import {
  attemptIn,
  packSuspendData,
  resumeFromSuspendData,
  withAttempt,
} from '$lib/classroom/scorm-state.ts';
import { explain } from '$lib/input-error.ts';
import { placeExercises } from '$lib/outline.ts';
import { recordsSchema } from '$lib/progress/file.ts';
import { mergeInto, recordsOf } from '$lib/progress/merge.ts';
import { NO_RECORD, summarise, type Records } from '$lib/progress/record.ts';
import { deriveSeed } from '$lib/random.ts';
import { setAside } from '$lib/store.ts';
import { browserStore } from '../../browser/storage.ts';
import { onProgress } from '../../progress/changes.ts';
import { showNotice } from '../../progress/notice.ts';
import { fetchOutline } from '../fetch-outline.ts';
import { freshId, progressStoreOf, workAs } from '../student/learners.ts';
import { reportTwice, type Report } from './first-launcher.ts';
import { noteKeptScore, platformTotal } from './platform-total.ts';

const PATIENCE_MILLISECONDS = 20_000;

const sessionSchema = v.object({
  subject: v.literal('solvable.session'),
  /** The first launcher sends neither of these. */
  version: v.optional(v.number(), 1),
  isPreview: v.optional(v.boolean(), false),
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

type FullReport = Report & { readonly records: Records };

function reportOn(learner: Learner, attempt: string): FullReport {
  const progressStore = progressStoreOf(learner);
  const records = recordsOf(progressStore);
  const summaries = learner.assignment.exercises.map((id) => summarise(progressStore.read(id)));
  const { share } = platformTotal(learner);
  if (learner.assignment.late) noteKeptScore(share);
  const score = Math.round(share * 100);
  const complete = summaries.every(({ finished }) => finished);
  return {
    score,
    complete,
    suspendData: withAttempt(packSuspendData(records, learner.assignment, share), attempt),
    records,
  };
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
    // Work that this browser holds from another attempt, or from a preview, must stay out of this one.
    const attempt = attemptIn(session.suspendData, freshId());
    const student = `scorm-${deriveSeed(platform, seedName, assignment.id).toString(36)}`;
    const id = [student, session.isPreview ? 'preview' : attempt].filter(Boolean).join('-');
    const learner = { id, assignment, name, seedName };
    const progressStore = progressStoreOf(learner);
    if (session.isPreview)
      for (const each of progressStore.ids()) progressStore.write(each, NO_RECORD);
    workAs(learner);
    mergeInto(progressStore, session.records);

    const post = (report: FullReport): void =>
      parent.postMessage({ subject: 'solvable.report', ...report }, platform);
    const send = session.version === 1 ? reportTwice(post) : post;
    const report = (): void => send(reportOn(learner, attempt));
    onProgress(report);
    if (session.suspendData)
      noteKeptScore(
        resumeFromSuspendData(progressStore, session.suspendData, Date.now(), assignment),
      );
    report();
  } catch (error) {
    setAside(browserStore, 'platform', session.suspendData);
    showNotice(explain(error));
  }
}
