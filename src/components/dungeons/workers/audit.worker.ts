import { serveExperiment } from '$components/browser/serve-experiment.ts';
import { audit, MAX_ATTEMPTS, type Order } from '$lib/dungeons/algorithms/generate-and-test.ts';

serveExperiment((order: Order) => audit(order, MAX_ATTEMPTS));
