import type { Plan } from '$lib/dungeons/plan/plan.ts';
import { readPlan } from '$lib/dungeons/plan/read-plan.ts';
import { findWarnings } from '$lib/dungeons/warnings.ts';
import { InputError } from '$lib/input-error.ts';

const WARNINGS_SHOWN = 3;
let warnedOf: string | undefined;

/** A likely slip is pointed out once. The same text is accepted when it is sent again. */
export function readTypedPlan(text: string): Plan {
  const plan = readPlan(text);
  const warnings = findWarnings(plan).slice(0, WARNINGS_SHOWN);
  if (warnings.length === 0 || text === warnedOf) return plan;
  warnedOf = text;
  throw new InputError(`${warnings.join(' ')} If you meant that, press “Use this” again.`);
}
