import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { takeCensus } from '$lib/dungeons/census.ts';

serveExperiment(takeCensus);
