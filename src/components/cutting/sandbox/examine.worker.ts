import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { examine, type Findings, type Workings } from '$lib/cutting/sandbox.ts';

// eslint-disable-next-line require-yield -- there is no partial answer to report
serveExperiment(function* (workings: Workings): Generator<Findings, Findings, void> {
  return examine(workings);
});
