import type { Upload } from '$lib/classroom/gather.ts';
import { markClass } from '$lib/classroom/mark.ts';
import type { Assignment } from '$lib/classroom/model.ts';
import { runInBrowser } from '../../../interpreter/in-browser.ts';
import { serveExperiment } from '../../browser/serve-experiment.ts';

export interface MarkingJob {
  assignment: Assignment;
  uploads: readonly Upload[];
}

serveExperiment(({ assignment, uploads }: MarkingJob) =>
  markClass(assignment, uploads, runInBrowser),
);
