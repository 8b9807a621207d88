import type { Learner } from '$lib/classroom/model.ts';
import { ownTotal, withScoreKept } from '$lib/classroom/student/own-total.ts';
import type { Total } from '$lib/classroom/total.ts';
import { now } from '../own-clock.ts';
import { progressStoreOf } from '../student/learners.ts';

/** The highest share that the platform has been given in this attempt. */
let kept = 0;

export function noteKeptScore(share = 0): void {
  kept = Math.max(kept, share);
}

/** On a learning platform nothing is handed in: each answer is, at the moment it is given. */
export function platformTotal(learner: Learner): Total {
  return withScoreKept(ownTotal(learner.assignment, progressStoreOf(learner).read, now()), kept);
}
