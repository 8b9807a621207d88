import { onMount } from 'svelte';
import { NO_RECORD, summarise, type Summary } from '$lib/progress/record.ts';
import { progressStoreFor, watchProgress } from './current-store.ts';

/** A reader of each exercise's summary, which follows the learner's progress. */
export function followSummaries(): (exerciseId: string) => Summary {
  let changes = $state(0);
  let seen = 0;
  onMount(() => watchProgress(() => (changes = ++seen)));
  return (id) => summarise(changes > 0 ? progressStoreFor(id).read(id) : NO_RECORD);
}
