import { survey } from '$lib/tiles/experiments/survey.ts';
import { serveExperiment } from '$components/browser/serve-experiment.ts';

serveExperiment(survey);
