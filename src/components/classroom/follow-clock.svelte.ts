import { onMount } from 'svelte';
import type { Moment } from '$lib/classroom/deadline.ts';
import { now } from './own-clock.ts';

const TICK_MILLISECONDS = 5000;

/** A reader of the time, so that a page left open notices when work becomes late. */
export function followClock(): () => Required<Moment> {
  let ticks = $state(0);
  onMount(() => {
    const timer = setInterval(() => ticks++, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
  return () => (void ticks, now());
}
