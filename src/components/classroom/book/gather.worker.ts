import { sortDrop, type SortedDrop } from '$lib/classroom/book/sort-drop.ts';
import { gatherUploads, type Upload } from '$lib/classroom/gather.ts';
import type { Assignment } from '$lib/classroom/model.ts';
import { serveExperiment } from '../../browser/serve-experiment.ts';

export interface GatheringJob {
  uploads: readonly Upload[];
  known: readonly Assignment[];
  open: Assignment | undefined;
}

// eslint-disable-next-line require-yield
serveExperiment<GatheringJob, SortedDrop>(async function* ({ uploads, known, open }) {
  return sortDrop(await gatherUploads(uploads), known, open, Date.now());
});
