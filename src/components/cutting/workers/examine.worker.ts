import { serveAnswer } from '$components/browser/serve-experiment.ts';
import { examine } from '$lib/cutting/sandbox.ts';

serveAnswer(examine);
