import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { runManyWalks } from '$lib/dungeons/experiments/many-walks.ts';

serveExperiment(runManyWalks);
