import { serveAnswer } from '$components/browser/serve-experiment.ts';
import { openPlan } from '$lib/dungeons/plan/read-plan.ts';

serveAnswer(openPlan);
