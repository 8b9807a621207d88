import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { countStates } from '$lib/dungeons/experiments/count-states.ts';

serveExperiment(countStates);
