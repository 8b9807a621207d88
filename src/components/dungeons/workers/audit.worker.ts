import { serveExperiment } from '$components/browser/serve-experiment.ts';
import {
  audit,
  MAX_ATTEMPTS,
  type ShuffleSettings,
} from '$lib/dungeons/algorithms/generate-and-test.ts';

serveExperiment((settings: ShuffleSettings) => audit(settings, MAX_ATTEMPTS));
