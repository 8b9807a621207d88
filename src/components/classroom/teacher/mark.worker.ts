import { markStudents, type MarkedStudent, type Marking } from '$lib/classroom/mark.ts';
import type { StudentWork } from '$lib/classroom/merge-hand-ins.ts';
import type { Assignment } from '$lib/classroom/model.ts';
import { runInBrowser } from '../../../interpreter/in-browser.ts';
import { serveExperiment } from '../../browser/serve-experiment.ts';

export interface MarkingJob {
  assignment: Assignment;
  work: readonly StudentWork[];
}

export type MarkingReport = Marking | MarkedStudent[];

serveExperiment<MarkingJob, MarkingReport>(({ assignment, work }) =>
  markStudents(assignment, work, runInBrowser),
);
