import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { takeCensus } from '$lib/dungeons/experiments/census.ts';

serveExperiment(takeCensus);
