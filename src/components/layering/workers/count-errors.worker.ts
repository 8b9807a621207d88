import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { countErrors } from '$lib/layering/experiments/error-rate.ts';

serveExperiment(countErrors);
