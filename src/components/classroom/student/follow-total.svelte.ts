import { onMount } from 'svelte';
import type { Learner } from '$lib/classroom/model.ts';
import { ownTotal } from '$lib/classroom/student/own-total.ts';
import type { Total } from '$lib/classroom/total.ts';
import { platformOrigin } from '../../progress/active-learner.ts';
import { watchProgress } from '../../progress/current-store.ts';
import { followClock } from '../follow-clock.svelte.ts';
import { platformTotal } from '../scorm/platform-total.ts';
import { progressStoreOf } from './learners.ts';

/** A reader of the mark that a learner's work would get now. It follows the work and the clock. */
export function followTotal(): (learner: Learner) => Total {
  const now = followClock();
  let changes = $state(0);
  let seen = 0;
  onMount(() => watchProgress(() => (changes = ++seen)));
  return (learner) => {
    void changes;
    const moment = now();
    if (platformOrigin()) return platformTotal(learner);
    return ownTotal(learner.assignment, progressStoreOf(learner).read, moment);
  };
}
