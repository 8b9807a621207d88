import { askWorker } from '$components/browser/ask-worker.ts';
import type { FloorPlan } from '$lib/dungeons/floor-plan.ts';
import type { OpenedPlan } from '$lib/dungeons/read/open-plan.ts';
import { InputError } from '$lib/input-error.ts';

const WARNINGS_SHOWN = 3;
let warnedOf: string | undefined;

/** Laying out a large dungeon can take a second, so a worker does it. */
export const openPlanInWorker = (text: string): Promise<OpenedPlan> =>
  askWorker(
    () => new Worker(new URL('../workers/read.worker.ts', import.meta.url), { type: 'module' }),
    text,
  );

/** A likely slip is pointed out once. The same text is accepted when it is sent again. */
export async function readTypedPlan(text: string): Promise<FloorPlan> {
  const { plan, warnings, badStart } = await openPlanInWorker(text);
  if (badStart) throw new InputError(badStart);
  if (warnings.length === 0 || text === warnedOf) return plan;
  warnedOf = text;
  const shown = warnings.slice(0, WARNINGS_SHOWN).join(' ');
  throw new InputError(`${shown} If you meant that, press “Use this” again.`);
}
