import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { race } from '$lib/cutting/race.ts';

serveExperiment(race);
