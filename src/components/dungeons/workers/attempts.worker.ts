import { serveExperiment } from '$components/browser/serve-experiment.ts';
import {
  generateAndTest,
  type AttemptStep,
  type ShuffleSettings,
} from '$lib/dungeons/algorithms/generate-and-test.ts';

serveExperiment(function* (settings: ShuffleSettings) {
  const steps: AttemptStep[] = [];
  for (const step of generateAndTest(settings)) {
    steps.push(step);
    yield steps;
  }
  return steps;
});
