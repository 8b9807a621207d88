import { serveAnswer } from '$components/browser/serve-experiment.ts';
import { openPlan } from '$lib/dungeons/read/open-plan.ts';

serveAnswer(openPlan);
