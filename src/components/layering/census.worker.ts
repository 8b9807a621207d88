import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { countErrors } from '$lib/layering/error-rate.ts';

serveExperiment(countErrors);
