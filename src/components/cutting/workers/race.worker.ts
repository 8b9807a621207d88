import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { race } from '$lib/cutting/experiments/race.ts';

serveExperiment(race);
