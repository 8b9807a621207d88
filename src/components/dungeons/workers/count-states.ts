import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { countStates } from '$lib/dungeons/count-states.ts';

serveExperiment(countStates);
