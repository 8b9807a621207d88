import { survey } from '$lib/tiles/survey.ts';
import { serveExperiment } from '../browser/serve-experiment.ts';

serveExperiment(survey);
