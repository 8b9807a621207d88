import { serveExperiment } from '$components/browser/serve-experiment.ts';
import {
  generateAndTest,
  type AttemptStep,
  type Order,
} from '$lib/dungeons/algorithms/generate-and-test.ts';

serveExperiment(function* (order: Order) {
  const steps: AttemptStep[] = [];
  for (const step of generateAndTest(order)) {
    steps.push(step);
    yield steps;
  }
  return steps;
});
